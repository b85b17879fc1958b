#pragma once

#include <exception>
#include <map>
#include <utility>
#include <vector>

#include "deltadag/data/knowledge.hpp"
#include "deltadag/score/node_score.hpp"
#include "deltadag/search/estimate.hpp"

namespace deltadag {

/// Sums, over sweeps, of each listed candidate's conditional state probabilities.
struct Tally {
  int states = 0;
  double sweeps = 0;
  std::vector<double> entries;                     ///< [place * states + entry state]
  std::map<std::pair<int, State>, double> others;  ///< Other states, by place.
  std::vector<double> others_total;                ///< A place.
  std::vector<double> swapped_out;                 ///< A place: the chances that it had to be replaced.
  double any_differs = 0;
  double capped = 0;  ///< Sweeps spent at the limit on terms.

  void restart(int places);
  void resize(int places);
  double present(int place) const;
  double shared(int place) const { return entries[place * states]; }
};

/// A required edge that its child has too few rows for, or that is collinear with other required ones.
struct UnfittableEdge : std::exception {
  UnfittableEdge(int parent_variable, int child_variable) : parent(parent_variable), child(child_variable) {}
  int parent;
  int child;
};

/// One node of a running chain.
struct Node {
  /// Lists the parents that `knowledge` names, and starts from the required ones.
  Node(const Gram& gram, int child, int moment, NodeKnowledge knowledge, const Priors& priors);

  int child() const { return score.list().child(); }
  int size() const { return score.list().size(); }
  /// The variables that are parents now.
  void get_parents(std::vector<int>& parents) const;

  /// Appends those not yet listed; the tally goes on.
  void extend(std::span<const int> variables);
  /// Lists the same variables in another order, and restarts the tally.
  void rearrange(std::vector<int> variables, int new_settled, int new_head);
  /// Adds the parent with one slope, if the model can take it.
  bool try_parent(int variable);

  /// The mean of the tally, for a place.
  std::vector<StateProbability> states_of(int place) const;
  /// Appends the probabilities of the classes of states of each ordinary edge, and returns their sum.
  double collect_classes(const StatePrior& prior, std::vector<double>& classes) const;
  void collect_slopes(SlopeSizes& sizes) const;
  void collect_noise(NoiseSpread& spread) const;
  /// Adds what the tally says of the node as a whole.
  void report(Estimate& estimate) const;

  NodeScore score;
  NodeModel model;
  Tally tally;
  int settled = 0;  ///< The places before this hold certain parents, which are rarely offered a swap.
  int head = 0;     ///< The places from this on are improbable, and are rarely visited.
  std::vector<int> rivalled;  ///< The parents, sorted, whose rivals a survey last looked for.
  std::vector<int> identity;  ///< Variables of an exact linear relation that a scan met.
};

/// Where the learning of the priors starts.
Priors starting_priors(int groups, const Knowledge& knowledge);

/// Each variable's part of the knowledge. With a full order, variables must be numbered in that order.
std::vector<NodeKnowledge> split_knowledge(const Knowledge& knowledge);

}  // namespace deltadag
