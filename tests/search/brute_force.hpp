#pragma once

#include <algorithm>
#include <bit>
#include <map>
#include <vector>

#include "deltadag/score/priors.hpp"
#include "score/plain_score.hpp"

namespace deltadag {

/// Every state of a present edge.
inline std::vector<State> all_states(int groups) {
  std::vector<State> states{{}};
  for (int k = 0; k < groups; ++k) {
    for (const State& state : std::vector(states)) {
      for (int t = 0; t <= count(state); ++t) {
        State& grown = states.emplace_back(state);
        grown.resize(std::max(count(state), t + 1));
        grown[t] |= only(k);
        std::sort(grown.begin(), grown.end());
      }
    }
  }
  states.erase(states.begin());
  return states;
}

/// A node's posterior weight with exactly one set of parents, and the part of it in which each differs.
struct ParentSetWeight {
  double total = 0;
  std::vector<double> differs;
};

/// Sums the plain score over every state of the parents, and over a grid of the noise precisions.
class BruteForce {
 public:
  BruteForce(const Study& study, const Priors& priors)
      : score_(study, 1), priors_(&priors), size_(study.size()), grid_{{0}} {
    const int steps = score_.groups() > 2 ? 4 : 10;
    const double spacing = std::sqrt(4 / study.groups.front().dof);
    for (int k = 1; k < score_.groups(); ++k) {
      for (const std::vector<double>& point : std::exchange(grid_, {})) {
        for (int step = -steps; step <= steps; ++step) grid_.emplace_back(point).push_back(step * spacing);
      }
    }
  }

  /// `parents` has a bit a variable. The prior on the number of parents is left out.
  ParentSetWeight weigh(int child, unsigned parents) const {
    ParentSetWeight weight{0, std::vector<double>(size_)};
    extend(child, parents, {}, 0, -score_(child, {}, std::vector<double>(score_.groups())), weight);
    return weight;
  }

 private:
  void extend(int child, unsigned left, const std::vector<Term>& terms, unsigned differing, double offset,
              ParentSetWeight& weight) const {
    if (left == 0) {
      double sum = 0;
      for (const auto& point : grid_)
        sum += std::exp(offset + score_(child, terms, point) + noise_prior(point));
      weight.total += sum;
      for (int v = 0; v < size_; ++v) weight.differs[v] += has(differing, v) ? sum : 0;
      return;
    }
    const int parent = std::countr_zero(left);
    for (const State& state : all_states(score_.groups())) {
      std::vector<Term> grown = terms;
      for (const GroupSet groups : state) grown.push_back({parent, groups});
      const unsigned bit = differs(state, all_of(score_.groups())) ? 1U << parent : 0;
      extend(child, left & (left - 1), grown, differing | bit,
             offset + priors_->states.log_probability(state), weight);
    }
  }

  static double noise_prior(const std::vector<double>& log_precision) {
    double mean = 0;
    for (const double value : log_precision) mean += value / count(log_precision);
    double log_density = 0;
    for (const double value : log_precision)
      log_density -= 2 * std::log1p((value - mean) * (value - mean) / 3);
    return log_density;
  }

  PlainScore score_;
  const Priors* priors_;
  int size_;
  std::vector<std::vector<double>> grid_;
};

}  // namespace deltadag
