#pragma once

#include <span>
#include <vector>

#include "deltadag/graph/arc.hpp"
#include "deltadag/published/edge_state.hpp"
#include "deltadag/published/moment_factor.hpp"

namespace deltadag {

/// An edge that a search may use.
struct Candidate {
  static constexpr double kNoBelief = -1;

  Arc arc;
  double belief = kNoBelief;  ///< The user's prior probability, in (0, 1].
  EdgeState start = EdgeState::absent;

  bool required() const { return belief == 1; }
};

/// A candidate in a state: part of a model, or the move that puts it there.
struct Choice {
  int candidate;
  EdgeState state;

  bool operator==(const Choice&) const = default;
};

/// The choices other than `absent`, in any order.
using ModelView = std::span<const Choice>;

/// The models on some candidates, with their prior and the chain rule's score for a move.
class ModelSpace {
 public:
  /// The candidates of a child must be next to each other. The prior is the split one, or else uniform.
  ModelSpace(const Gram& gram, std::vector<Candidate> candidates, int moment, bool split_prior);

  int size() const { return count(candidates_); }
  int groups() const { return groups_; }
  int states() const { return edge_states(groups_); }
  const Candidate& candidate(int index) const { return candidates_[index]; }
  std::vector<Choice> base_model() const;

  /// The log posterior odds of the moved model against `model`; minus infinity where the data cannot
  /// score it.
  double log_odds(ModelView model, Choice move);

  /// Whether the data can score a child's parents in the model.
  bool can_score(ModelView model, int child);

 private:
  double log_factor(Arc arc, EdgeState from, EdgeState to);
  double log_prior_odds(int candidate, int other_parents) const;

  int groups_;
  std::vector<Candidate> candidates_;
  bool split_prior_;
  std::vector<int> rivals_;  ///< A candidate: how many of its child's candidates have no belief.
  MomentFactor factor_;
  std::vector<Term> terms_;
};

}  // namespace deltadag
