#pragma once

#include <string>
#include <utility>
#include <vector>

#include "deltadag/score/state.hpp"

namespace deltadag {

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
  double p_direction = 1;  ///< Of parent -> child, given an edge.
};

struct NodePosterior {
  double p_parents_differ = 0;  ///< Any incoming edge differs.
};

/// What a search found. Pairs that it leaves out have no probability to speak of.
struct Posterior {
  std::vector<EdgePosterior> edges;
  std::vector<NodePosterior> nodes;  ///< One a variable.
  std::vector<int> order;            ///< The variables in the given order, or in the best one found.
};

}  // namespace deltadag
