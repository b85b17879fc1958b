#pragma once

#include "deltadag/base/workers.hpp"
#include "deltadag/search/reinsertion.hpp"

namespace deltadag {

/// A high-scoring DAG with an order that it follows.
struct FoundOrder {
  Timeline timeline;
  Adjacency parents;
  Adjacency neighbours;  ///< Symmetric: the pairs that came close to being edges.
  double score = 0;
};

/// Searches the orders under the block score. What all searches share is computed once.
class OrderSearch {
 public:
  OrderSearch(const Gram& gram, const Knowledge& knowledge, Workers& workers);

  /// `kicks` is the number of attempts, a node, to leave a local optimum.
  FoundOrder run(Random& random, double kicks, Workers& workers) const;

 private:
  std::vector<int> first_order(Random& random) const;
  double reselect(FoundOrder& found, Workers& workers) const;

  const Gram* gram_;
  const Knowledge* knowledge_;
  Directions directions_;
  BlockScore score_;
  Adjacency blankets_;  ///< Symmetric: each variable's best predictors among all others.
};

}  // namespace deltadag
