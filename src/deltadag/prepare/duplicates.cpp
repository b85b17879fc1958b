#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "deltadag/base/random.hpp"
#include "deltadag/prepare/duplicates.hpp"
#include "deltadag/prepare/steps.hpp"
#include "deltadag/score/gram.hpp"
#include "deltadag/score/products.hpp"
#include "deltadag/score/scan.hpp"

namespace deltadag {
namespace {

bool proportional(const Study& study, int a, int b) {
  double aa = 0;
  double ab = 0;
  double bb = 0;
  for (const Group& group : study.groups) {
    aa += dot(group.values.column(a), group.values.column(a));
    ab += dot(group.values.column(a), group.values.column(b));
    bb += dot(group.values.column(b), group.values.column(b));
  }
  return 1 - ab * ab / (aa * bb) < kExactFit;
}

// Copies have the same projection on a random direction, so only neighbours in that sorting are compared.
std::vector<Identity> find_copies(const Study& study) {
  std::vector<double> projection(study.size());
  std::vector<double> squares(study.size());
  Random random(0);
  for (const Group& group : study.groups) {
    std::vector<double> direction(group.values.rows());
    for (double& value : direction) value = random.uniform(-1, 1);
    for (int v = 0; v < study.size(); ++v) {
      projection[v] += dot(direction, group.values.column(v));
      squares[v] += dot(group.values.column(v), group.values.column(v));
    }
  }
  for (int v = 0; v < study.size(); ++v) projection[v] = std::abs(projection[v]) / std::sqrt(squares[v]);
  std::vector<int> sorted(study.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::sort(sorted.begin(), sorted.end(), [&](int a, int b) { return projection[a] < projection[b]; });

  std::vector<Identity> copies;
  std::vector<bool> copied(study.size());
  const double reach = 3 * std::sqrt(kExactFit);
  for (int i = 0; i < study.size(); ++i) {
    if (copied[sorted[i]]) continue;
    std::vector<int> family{sorted[i]};
    for (int j = i + 1; j < study.size() && projection[sorted[j]] - projection[sorted[i]] < reach; ++j) {
      if (!copied[sorted[j]] && proportional(study, sorted[i], sorted[j])) family.push_back(sorted[j]);
    }
    std::sort(family.begin(), family.end());
    for (int member = 1; member < count(family); ++member) copies.push_back({family[0], family[member]});
    for (const int member : family) copied[member] = true;
  }
  return copies;
}

// Cholesky in column order: a pivot near zero is a variable that the earlier ones determine.
std::vector<Identity> find_combinations(const Study& study, Workers& workers) {
  const Gram gram(study, workers);
  Matrix factor(study.size(), study.size());
  std::vector<int> basis;
  std::vector<Identity> identities;
  const auto pooled = [&](int i, int j) {
    double sum = 0;
    for (int k = 0; k < gram.groups(); ++k) sum += gram(k, i, j);
    return sum;
  };
  for (int v = 0; v < study.size(); ++v) {
    const int rank = count(basis);
    const auto column = factor.column(rank);
    for (int i = 0; i < rank; ++i) {
      column[i] = (pooled(v, basis[i]) - dot(factor.column(i).first(i), column.first(i))) / factor(i, i);
    }
    const double left = pooled(v, v) - dot(column.first(rank), column.first(rank));
    if (left > kExactFit * pooled(v, v)) {
      column[rank] = std::sqrt(left);
      basis.push_back(v);
      continue;
    }
    Identity& identity = identities.emplace_back(1, v);
    for (int i = rank - 1; i >= 0; --i) {
      const double slope = column[i] / factor(i, i);
      add_scaled(-slope, factor.column(i).first(i), column.first(i));
      if (std::abs(slope) > 1e-3) identity.push_back(basis[i]);
    }
  }
  return identities;
}

}  // namespace

std::vector<int> break_identities(Study& study, std::vector<Identity> identities) {
  for (Identity& identity : identities) std::sort(identity.rbegin(), identity.rend());
  std::sort(identities.begin(), identities.end());

  std::vector<bool> dropped(study.size());
  std::vector<std::string> names;
  std::vector<std::string> reasons;
  for (const Identity& identity : identities) {
    if (std::any_of(identity.begin(), identity.end(), [&](int v) { return dropped[v]; })) continue;
    dropped[identity.front()] = true;
    std::vector<std::string> sources;
    for (int i = count(identity) - 1; i > 0; --i) sources.push_back(study.variables[identity[i]]);
    names.push_back(study.variables[identity.front()]);
    reasons.push_back(fmt::format("{} (of {})", names.back(), name_some(sources)));
  }
  if (!names.empty())
    study.notes.push_back(
        {"duplicate_columns",
         fmt::format("Left out, as exact copies or linear functions of others: {}.", name_some(reasons)),
         names});

  std::vector<int> kept;
  for (int v = 0; v < study.size(); ++v) {
    if (!dropped[v]) kept.push_back(v);
  }
  select_variables(study, kept);
  return kept;
}

void drop_duplicates(Study& study, Workers& workers) {
  // Past this size, and with more variables than rows, the search reports the identities that it meets.
  constexpr int kMostForCholesky = 2000;
  break_identities(study, find_copies(study));
  if (study.size() + 5 <= study.dof() && study.size() <= kMostForCholesky) {
    break_identities(study, find_combinations(study, workers));
  }
}

}  // namespace deltadag
