#pragma once

#include <vector>

namespace deltadag {

/// One group's estimate of a node's mean or log noise variance. A group without one has a NaN.
struct GroupLevel {
  double value;
  double variance;
};

/// For each node: the probability that its groups' levels differ. Levels that differ are normal around a
/// common one, with variance 1/2; the share of nodes where they do is learned.
std::vector<double> p_levels_differ(const std::vector<std::vector<GroupLevel>>& nodes);

}  // namespace deltadag
