#pragma once

#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/score/node_score.hpp"

namespace deltadag {

/// Proposes all of a node's log precisions at once, around what a model's residuals suggest. Its tails
/// are those of a t distribution, so that a chain far from there is not stuck.
class NoiseProposal {
 public:
  void centre_on(NodeScore& score, const NodeModel& model);

  void draw(Random& random, std::vector<double>& log_precision) const;
  /// Up to a constant of the node, and at most 0.
  double log_density(const std::vector<double>& log_precision) const;

 private:
  std::vector<double> centre_;
  std::vector<double> information_;  ///< 0 for a group in which the node is constant.
};

}  // namespace deltadag
