#include <fmt/core.h>

#include <Eigen/QR>
#include <cmath>
#include <utility>

#include "deltadag/base/distributions.hpp"
#include "deltadag/base/eigen.hpp"
#include "deltadag/prepare/steps.hpp"
#include "deltadag/score/scan.hpp"

namespace deltadag {
namespace {

using Solver = Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd>;

Solver solver_for(const Eigen::MatrixXd& gram) {
  Solver solver;
  solver.setThreshold(kCollinear);
  solver.compute(gram);
  return solver;
}

// One group's intercept and covariates, centred on the group's means and on a common scale.
struct Design {
  Eigen::MatrixXd columns;
  Eigen::VectorXd to_average;  // from the group's mean covariates to the study's
  Eigen::MatrixXd gram;
  Solver solver;
};

std::vector<Design> designs_of(const Dataset& data) {
  const int covariates = data.groups.front().covariates.columns();
  Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(covariates);
  Eigen::ArrayXd size = sum;
  double rows = 0;
  for (const GroupData& group : data.groups) {
    rows += group.rows;
    if (covariates > 0) sum += as_eigen(group.covariates).colwise().sum().transpose().array();
  }
  for (const GroupData& group : data.groups) {
    for (int c = 0; c < covariates; ++c) {
      size[c] += (as_eigen(group.covariates.column(c)).array() - sum[c] / rows).square().sum() / rows;
    }
  }
  std::vector<Design> designs;
  for (const GroupData& group : data.groups) {
    Design& design = designs.emplace_back();
    design.columns = Eigen::MatrixXd::Ones(group.rows, 1 + covariates);
    design.to_average = Eigen::VectorXd::Zero(1 + covariates);
    for (int c = 0; c < covariates; ++c) {
      const auto values = as_eigen(group.covariates.column(c)).array();
      const double sd = size[c] > 0 ? std::sqrt(size[c]) : 1;
      design.columns.col(1 + c) = (values - values.mean()) / sd;
      design.to_average[1 + c] = (sum[c] / rows - values.mean()) / sd;
    }
    design.gram = design.columns.transpose().lazyProduct(design.columns);
    design.solver = solver_for(design.gram);
  }
  return designs;
}

// Leaves the residuals of the observed rows, and returns the coefficients.
Eigen::VectorXd take_out(const Design& design, std::span<double> column, std::vector<int>& missing) {
  double mean = 0;
  for (int row = 0; row < count(column); ++row) {
    if (std::isnan(column[row])) {
      missing.push_back(row);
    } else {
      mean += column[row];
    }
  }
  mean /= count(column) - count(missing);
  auto values = as_eigen(column);
  const auto clear_gaps = [&] {
    for (const int row : missing) column[row] = 0;
  };
  values.array() -= mean;
  clear_gaps();
  const double centred_squares = values.squaredNorm();

  Eigen::VectorXd coefficients = Eigen::VectorXd::Zero(design.columns.cols());
  if (coefficients.size() > 1) {
    Eigen::MatrixXd observed = design.gram;
    for (const int row : missing) observed -= design.columns.row(row).transpose() * design.columns.row(row);
    const Eigen::VectorXd products = design.columns.transpose() * values;
    coefficients =
        missing.empty() ? design.solver.solve(products).eval() : solver_for(observed).solve(products);
    values.noalias() -= design.columns * coefficients;
    clear_gaps();
  }
  coefficients[0] += mean;

  // What rounding leaves of a constant must not pass for data.
  const double rounding = square(1e-16 * std::max(100, count(column)) * mean) * count(column);
  if (!(values.squaredNorm() > std::max(rounding, kExactFit * centred_squares))) values.setZero();
  return coefficients;
}

}  // namespace

Study centre_rows(Dataset data, Workers& workers) {
  const std::vector<Design> designs = designs_of(data);
  Study study{std::move(data.variables), std::move(data.unused), {}, {}, true, std::move(data.notes)};
  Eigen::MatrixXd pooled = 0 * designs.front().gram;
  for (int k = 0; k < count(designs); ++k) {
    GroupData& source = data.groups[k];
    Group& group = study.groups.emplace_back();
    group.name = source.name;
    group.rows = source.rows;
    group.adjusted = static_cast<int>(designs[k].solver.rank());
    group.dof = group.rows - group.adjusted;
    group.values = std::move(source.values);
    group.missing.resize(study.size());
    group.means.resize(study.size());
    group.subjects = std::move(source.subjects);
    group.samples = std::move(source.samples);
    pooled += designs[k].gram;
  }
  const Solver pooled_solver = solver_for(pooled);
  std::vector<std::string> confounded;
  for (int k = 1; k < count(designs); ++k) {
    const Eigen::VectorXd gap = designs[k].to_average - designs[0].to_average;
    const Eigen::VectorXd weights = pooled_solver.solve(gap);
    const bool separable = (pooled * weights - gap).norm() < 1e-4;
    study.groups[k].adjustment_variance = separable ? gap.dot(weights) : NAN;
    if (!separable) confounded.push_back(study.groups[k].name);
  }
  if (!confounded.empty()) {
    study.notes.push_back({"confounded_means",
                           fmt::format("The covariates alone tell {} from the baseline, as when no batch is "
                                       "common to both. So means are not compared; edges are.",
                                       name_some(confounded)),
                           confounded, true});
  }

  workers.for_each("Centring", study.size(), [&](int variable) {
    Eigen::VectorXd products = Eigen::VectorXd::Zero(pooled.rows());
    for (int k = 0; k < count(designs); ++k) {
      Group& group = study.groups[k];
      Eigen::VectorXd fitted = take_out(designs[k], group.values.column(variable), group.missing[variable]);
      group.means[variable] = std::exchange(fitted[0], 0);
      products += designs[k].gram * fitted;
    }
    if (pooled.rows() == 1) return;
    // Common slopes move the means: a group's own could not reach a factor level that it lacks.
    const Eigen::VectorXd slopes = pooled_solver.solve(products);
    for (int k = 0; k < count(designs); ++k)
      study.groups[k].means[variable] += slopes.dot(designs[k].to_average);
  });
  return study;
}

}  // namespace deltadag
