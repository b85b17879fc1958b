#include "deltadag/posterior/node_changes.hpp"

#include <cmath>

#include "deltadag/base/distributions.hpp"
#include "deltadag/base/matrix.hpp"

namespace deltadag {
namespace {

// With a flat prior on the common level. NaN with fewer than two groups.
double log_level_evidence(const std::vector<GroupLevel>& levels, double spread) {
  double precision = 0;
  double sum = 0;
  double log_evidence = 0;
  int known = 0;
  for (const GroupLevel& level : levels) {
    if (std::isnan(level.value + level.variance)) continue;
    const double variance = level.variance + spread;
    const double mean = known++ > 0 ? sum / precision : level.value;
    if (known > 1)
      log_evidence -=
          (std::log(variance + 1 / precision) + square(level.value - mean) / (variance + 1 / precision)) / 2;
    precision += 1 / variance;
    sum += level.value / variance;
  }
  return known > 1 ? log_evidence : NAN;
}

}  // namespace

std::vector<double> p_levels_differ(const std::vector<std::vector<GroupLevel>>& nodes) {
  constexpr double kSpread = 0.5;
  constexpr int kSteps = 30;
  std::vector<double> log_factors;
  log_factors.reserve(nodes.size());
  for (const auto& levels : nodes)
    log_factors.push_back(log_level_evidence(levels, kSpread) - log_level_evidence(levels, 0));

  std::vector<double> probabilities(nodes.size());
  double log_odds = 0;
  for (int step = 0; step < kSteps; ++step) {
    double differing = 1;
    double alike = 1;
    for (int v = 0; v < count(nodes); ++v) {
      probabilities[v] = logistic(log_odds + log_factors[v]);
      if (std::isnan(probabilities[v])) continue;
      differing += probabilities[v];
      alike += 1 - probabilities[v];
    }
    log_odds = std::log(differing / alike);
  }
  return probabilities;
}

}  // namespace deltadag
