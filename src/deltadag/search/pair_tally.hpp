#pragma once

#include <vector>

#include "deltadag/search/dag_chain.hpp"

namespace deltadag {

/// Joins a chain's node tallies into one for each unordered pair, and adds the directions. The chain's
/// shortlists must not change meanwhile.
class PairTally {
 public:
  PairTally(const DagChain& chain, const Directions& directions);

  /// Counts the directions in the essential graph of the chain's present DAG.
  void count_directions();

  std::vector<EdgePosterior> edges(double least_probability) const;

 private:
  struct Pair {
    int low;  ///< The variable with the lower number; "forward" is from it.
    int high;
    int place_of_low;  ///< In the other's list.
    int place_of_high;

    double seen = 0;
    double forward = 0;  ///< A reversible edge counts half.
  };

  const DagChain* chain_;
  const Directions* directions_;
  std::vector<Pair> pairs_;
  Adjacency pair_at_;  ///< [node][place]
};

}  // namespace deltadag
