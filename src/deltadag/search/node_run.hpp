#pragma once

#include <vector>

#include "deltadag/search/batch_means.hpp"
#include "deltadag/search/estimate.hpp"
#include "deltadag/search/moves.hpp"
#include "deltadag/search/survey.hpp"

namespace deltadag {

/// The chain of one node whose candidates are the variables before it. It advances in steps, each of
/// which starts with a survey, so that nodes can share the passes over the data.
class NodeRun {
 public:
  NodeRun(const Gram& gram, int child, NodeKnowledge knowledge, const Priors& priors,
          const SamplerOptions& options);

  Node& node() { return node_; }

  /// A short run under the present priors, which leaves its sweeps in the tally.
  void explore(Survey* survey, NodeMoves& moves, int sweeps);

  /// Goes on towards the stated error, within `budget` of work. False once there is nothing left to do.
  bool step(Survey& survey, NodeMoves& moves, double budget);
  Estimate finish();

 private:
  double widen(Survey& survey, bool tallied);
  void run_sweeps(NodeMoves& moves, int sweeps);
  void restart();
  void focus();
  Errors errors() const;

  Node node_;
  const SamplerOptions* options_;
  Random random_;
  BatchMeans batches_{1};
  int warm_ups_ = 0;
  bool warm_ = false;
  bool focused_ = false;
  double work_ = 0;
  double survey_work_ = 0;
  int surveys_ = 0;
  std::vector<float> surveyed_;  ///< Sums of the surveys' probabilities, which stand for the unlisted.
};

}  // namespace deltadag
