#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "deltadag/score/state.hpp"

namespace deltadag {

/// Less probable pairs bear on no other result, so that listing them changes nothing.
inline constexpr double kLeastRelevant = 0.01;

/// Below this, an edge may well point the other way.
inline constexpr double kSureDirection = 0.95;

struct StateProbability {
  State state;
  double probability;
};

/// One unordered pair, pointing the more probable way.
struct EdgePosterior {
  int parent = 0;
  int child = 0;
  /// The states other than absent, each once; they sum to the probability of the edge.
  std::vector<StateProbability> states;
  double p_direction = 1;        ///< Of parent -> child, given an edge.
  double sampled_direction = 1;  ///< The same, counting a reversible edge as it was sampled.

  double sightings = 1e300;  ///< The sampled graphs behind `p_direction`; huge where it is known.

  template <class Predicate>
  double probability_of(const Predicate& holds) const {
    double sum = 0;
    for (const StateProbability& entry : states) sum += holds(entry.state) ? entry.probability : 0;
    return std::min(sum, 1.0);
  }
  double p_edge() const {
    return probability_of([](const State&) { return true; });
  }
  double p_in(int group) const {
    return probability_of([&](const State& state) { return has(groups_of(state), group); });
  }
  double p_differs(GroupSet compared) const {
    return probability_of([&](const State& state) { return differs(state, compared); });
  }

  void add(const State& state, double probability) {
    const auto found = std::find_if(states.begin(), states.end(), [&](auto& s) { return s.state == state; });
    if (found == states.end()) {
      states.push_back({state, probability});
    } else {
      found->probability += probability;
    }
  }
  void reverse() {
    std::swap(parent, child);
    p_direction = 1 - p_direction;
    sampled_direction = 1 - sampled_direction;
  }
};

struct NodePosterior {
  double p_parents_differ = 0;  ///< Any incoming edge differs.
};

/// What a search found. Pairs that it leaves out have no probability to speak of.
struct Posterior {
  std::vector<EdgePosterior> edges;
  std::vector<NodePosterior> nodes;  ///< One a variable.
  std::vector<int> order;            ///< The variables in the given order, or in the best one found.

  /// A variable: its place in `order`.
  std::vector<int> ranks() const {
    std::vector<int> rank(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) rank[order[place]] = static_cast<int>(place);
    return rank;
  }
};

}  // namespace deltadag
