#include "deltadag/tables/difference.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "deltadag/base/distributions.hpp"
#include "deltadag/tables/intervals.hpp"

namespace deltadag {
namespace {

enum Kind { kChanged, kFlipped, kGained, kLost, kUndecided, kKinds };

double common_slope(std::span<const Slope> slopes, GroupSet groups) {
  double sum = 0;
  double precision = 1e-300;
  for (int k = 0; k < count(slopes); ++k) {
    if (!has(groups, k) || !slopes[k].known()) continue;
    sum += slopes[k].value / slopes[k].classical;
    precision += 1 / slopes[k].classical;
  }
  return sum / precision;
}

bool could_show(const Slope& slope, double size) {
  return square(size) >= 4 * slope.classical * slope.subject_effect;
}

double standard_score(const Measure& measure) { return measure.value / std::sqrt(measure.variance); }

// The second check can withdraw a difference that the slopes still show.
bool stands_apart(std::span<const Slope> slopes, int group, GroupSet groups) {
  constexpr double kErrors = 3;
  double precision = 0;
  double sum = 0;
  for (int k = 0; k < count(slopes); ++k) {
    if (k == group || !has(groups, k)) continue;
    precision += 1 / slopes[k].sandwich;
    sum += slopes[k].value / slopes[k].sandwich;
  }
  return square(slopes[group].value - sum / precision) >
         square(kErrors) * (slopes[group].sandwich + 1 / precision);
}

Kind kind_of(const State& state, std::span<const Slope> slopes, GroupSet compared) {
  const GroupSet present = groups_of(state) & compared;
  const double size = common_slope(slopes, present);
  GroupSet absent = 0;
  for (int k = 0; k < count(slopes); ++k) {
    if (has(compared & ~present, k) && could_show(slopes[k], size)) absent |= only(k);
  }
  if (absent != 0) return has(present, std::countr_zero(compared)) ? kLost : kGained;

  std::array<int, 2> signs{};
  for (const GroupSet term : state) {
    if ((term & compared) != 0) ++signs[common_slope(slopes, term & compared) > 0];
  }
  if (signs[0] + signs[1] == 1) return kUndecided;
  return signs[0] > 0 && signs[1] > 0 ? kFlipped : kChanged;
}

}  // namespace

std::string_view kind_of_difference(const EdgePosterior& edge, std::span<const Slope> slopes,
                                    GroupSet compared) {
  std::array<double, kKinds> probabilities{};
  for (const auto& [state, probability] : edge.states) {
    if (differs(state, compared)) probabilities[kind_of(state, slopes, compared)] += probability;
  }
  const auto* const best = std::max_element(probabilities.begin(), probabilities.end());
  if (*best == 0) return "";
  return std::array{"changed", "flipped", "gained", "lost", "undecided"}[best - probabilities.begin()];
}

bool is_testable(std::span<const Slope> slopes, GroupSet groups) {
  const double size = common_slope(slopes, groups);
  for (int k = 0; k < count(slopes); ++k) {
    if (has(groups, k) && (!could_show(slopes[k], size) || stands_apart(slopes, k, groups))) return false;
  }
  return std::popcount(groups) > 1;
}

bool hides_a_change(std::span<const Noise> parent, std::span<const Noise> child, GroupSet groups) {
  constexpr double kErrors = 2;
  const int baseline = std::countr_zero(groups);
  for (int k = baseline + 1; k < count(parent); ++k) {
    if (!has(groups, k)) continue;
    const double first = standard_score(log_variance_of(parent[k]) - log_variance_of(parent[baseline]));
    const double second = standard_score(log_variance_of(child[k]) - log_variance_of(child[baseline]));
    if (std::min(first, second) < -kErrors && std::max(first, second) > kErrors) return true;
  }
  return false;
}

double p_exceeds(const EdgePosterior& edge, std::span<const Slope> slopes, GroupSet compared, double size) {
  const auto measure = [&](int k) { return Measure{slopes[k].value, slopes[k].sandwich, slopes[k].dof}; };
  const int baseline = std::countr_zero(compared);
  double largest = 0;
  for (int k = baseline + 1; k < count(slopes); ++k) {
    if (!has(compared, k) || !slopes[k].known() || !slopes[baseline].known()) continue;
    const Measure gap = measure(k) - measure(baseline);
    const double error = std::sqrt(gap.variance);
    const double beyond =
        student_cdf((gap.value - size) / error, gap.dof) + student_cdf((-gap.value - size) / error, gap.dof);
    largest = std::max(largest, beyond * edge.p_differs(only(baseline) | only(k)));
  }
  return largest;
}

}  // namespace deltadag
