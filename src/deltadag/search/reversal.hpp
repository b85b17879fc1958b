#pragma once

#include <array>
#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/search/node.hpp"
#include "deltadag/search/noise.hpp"
#include "deltadag/search/scanner.hpp"

namespace deltadag {

/// A Metropolis-Hastings move that turns an edge round. Each other parent of its two ends is dealt anew
/// to one end or both, states and precisions may be redrawn, and the two times are
/// integrated out. One a chain.
class Reversal {
 public:
  /// One end of the edge. Its window leaves the edge out of account.
  struct End {
    Node* node;
    Window window;
  };

  /// If accepted, sets the two models and `times`, and returns true.
  bool attempt(const End& parent, const End& child, Random& random, std::vector<double>& times);

  double work() const { return scanner_.work; }

 private:
  /// A parent of either end that the move may deal. Arrays are by end: 0 is the parent before the move.
  struct Dealt {
    std::array<int, 2> place;
    int state;                 ///< In `states_`: the one in which it is dealt.
    std::array<int, 2> entry;  ///< Its entry states before the move.
    std::array<bool, 2> before;
    std::array<bool, 2> after;
  };
  /// The states that a move draws anew. With `all`, the parents are dealt with a slope a group.
  enum class Redrawn { none, edge, all };
  using Models = std::array<NodeModel, 2>;
  using Sides = std::array<bool, 2> Dealt::*;

  bool gather_dealt();
  bool take_states(Dealt& dealt);
  double turn(Models& models, int new_child, Sides from, Sides to, bool draw);
  double deal(Models& models, Sides to, bool draw);
  double choose_state(NodeModel& model, int end, int place, int former, bool draw);
  double odds_to_drop(int end, const NodeModel& model, const Dealt& dealt);
  double noise_density(int end, const NodeModel& around, const std::vector<double>& log_precision);
  NodeScore& score(int end) { return ends_[end].node->score; }

  std::array<End, 2> ends_{};
  std::array<int, 2> edge_place_{};  ///< The other end's place in each end's list.
  Random* random_ = nullptr;
  Redrawn redrawn_ = Redrawn::none;
  State apart_;
  State edge_state_;
  std::vector<Dealt> dealt_;
  std::vector<State> states_;
  State state_;
  Models forward_;
  Models backward_;
  Scanner scanner_;
  NoiseProposal noise_;
};

}  // namespace deltadag
