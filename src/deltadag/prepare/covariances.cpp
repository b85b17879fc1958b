#include <algorithm>
#include <cmath>

#include "deltadag/base/error.hpp"
#include "deltadag/prepare/steps.hpp"
#include "deltadag/score/products.hpp"

namespace deltadag {
namespace {

// Pivoted Cholesky, which also takes a singular matrix: the columns of the result have `factor` times
// the covariances as their inner products.
Matrix square_root(const GroupData& group, const std::vector<std::string>& variables, double factor) {
  constexpr double kRounding = 1e-6;
  const Matrix& covariance = group.values;
  const int size = covariance.columns();
  Matrix root(size, size);
  std::vector<double> left(size);  // the share of each variance that the pivots so far do not explain
  for (int v = 0; v < size; ++v) left[v] = covariance(v, v) > 0 ? 1 : 0;

  for (int rank = 0; rank < size; ++rank) {
    const int pivot = static_cast<int>(std::max_element(left.begin(), left.end()) - left.begin());
    if (left[pivot] < 1e-10) break;
    const double length = std::sqrt(left[pivot] * covariance(pivot, pivot));
    for (int v = 0; v < size; ++v) {
      if (!(covariance(v, v) > 0)) continue;
      const double explained = dot(root.column(v).first(rank), root.column(pivot).first(rank));
      root(rank, v) = (covariance(v, pivot) - explained) / length;
      left[v] -= root(rank, v) * root(rank, v) / covariance(v, v);
      if (left[v] < -kRounding) {
        throw InputError(
            "the matrix of group '{}' is not positive semidefinite (see variable '{}'), so no data have "
            "these "
            "covariances: compute it from complete rows and keep more digits, or give the rows themselves",
            group.name, variables[v]);
      }
    }
  }
  for (int v = 0; v < size; ++v) {
    for (double& value : root.column(v)) value *= std::sqrt(factor);
  }
  return root;
}

}  // namespace

Study root_covariances(Dataset data) {
  Study study{std::move(data.variables), std::move(data.unused), {}, {}, false, std::move(data.notes)};
  for (const GroupData& source : data.groups) {
    Group& group = study.groups.emplace_back();
    group.name = source.name;
    group.rows = source.rows;
    group.dof = source.rows - 1;
    group.values = square_root(source, study.variables, group.dof);
    group.missing.resize(study.size());
    group.means.assign(study.size(), NAN);
  }
  return study;
}

}  // namespace deltadag
