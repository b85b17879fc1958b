#pragma once

#include <vector>

#include "deltadag/search/estimate.hpp"
#include "deltadag/search/moves.hpp"
#include "deltadag/search/order_search.hpp"
#include "deltadag/search/reversal.hpp"

namespace deltadag {

/// A Markov chain over the order and all nodes' models together. Shortlists are kept symmetric, so that
/// any listed edge can turn round.
class DagChain {
 public:
  DagChain(const Gram& gram, const Knowledge& knowledge, const FoundOrder& start, const Priors& priors,
           int moment, Random random);

  /// Moves every node, and then offers every edge a reversal.
  void sweep();
  /// Lists the candidates that full scans find missing.
  void widen(const Workers& workers);
  /// Sorts the shortlists so that most sweeps skip the improbable pairs, and restarts the tallies.
  void focus();
  void restart_tallies();
  void set_priors(const Priors& priors);
  /// Scores as if there were this share of the rows, or as few as a node's parents allow.
  void temper(double share);

  const std::vector<Node>& nodes() const { return nodes_; }
  std::vector<Arc> arcs() const;
  double work() const { return moves_.work() + reversal_.work() + work_; }

 private:
  /// What the node's children, but for `except`, leave open to it.
  Window window(int node, int except) const;
  void relink(int node);
  void reverse_edges_of(int node);

  const Gram* gram_;
  Random random_;
  Timeline timeline_;
  std::vector<Node> nodes_;
  Adjacency parents_;
  Adjacency children_;
  NodeMoves moves_;
  Reversal reversal_;
  std::vector<int> scratch_;
  double work_ = 0;
};

}  // namespace deltadag
