#pragma once

#include <map>
#include <utility>
#include <vector>

#include "deltadag/search/estimate.hpp"

namespace deltadag {

/// Every `count`th unit of work, from `index`, which counts from 0.
struct Shard {
  int index = 0;
  int count = 1;

  bool has(int unit) const { return unit % count == index; }
};

struct PairProbabilities {
  int low;
  int high;
  double p_edge;
  double p_differs;
};

/// A replicate keeps the pairs that are edges, or differ with at least this probability.
inline constexpr double kLeastReplicated = 0.05;

/// A quick refit on permuted or resampled rows: its probable pairs.
using Replicate = std::vector<PairProbabilities>;

/// By the group fitted alone (0 in a joint fit), and then by node or chain.
using Estimates = std::map<std::pair<int, int>, Estimate>;

/// The costly work of a fit, in units that do not depend on each other. The shards' parts are disjoint.
struct Parts {
  Estimates estimates;
  std::map<int, Replicate> permutations;  ///< Number 0 has the true labels.
  std::map<int, Replicate> resamples;
};

}  // namespace deltadag
