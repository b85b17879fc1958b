#pragma once

#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/search/node.hpp"
#include "deltadag/search/noise.hpp"
#include "deltadag/search/scanner.hpp"

namespace deltadag {

/// The moves on one node's model, each of which keeps its posterior. One a thread.
class NodeMoves {
 public:
  /// The improbable places are visited in one sweep of this many, and then count this many times.
  static constexpr int kDeepPeriod = 8;

  explicit NodeMoves(const Gram& gram) : gram_(&gram) {}

  /// Redraws each candidate's state, offers up to `swaps` parents a replacement, and moves the precisions.
  void sweep(Node& node, Random& random, const Window& window, int swaps);

  double work() const { return scanner_.work + parent_scanner_.work; }

 private:
  void redraw_states(Node& node, int end);
  /// True if the model changed.
  bool redraw_parent(Node& node, int place);
  /// Tallies the candidate at `index` of a scan, and draws an entry state for it, or -1 for none.
  int tally_and_draw(Node& node, int place, const ScanOutput& scan, int index, double absent);
  void swap_parent(Node& node, int place, int begin, int end);
  void regroup(Node& node, int place);
  void move_noise(Node& node);
  static void tally_model(Node& node);
  void list_parents(const Node& node, int begin, int end);
  const ScanOutput& weigh(Node& node, int begin, int end);
  /// Makes the trial model, with this parent added, the node's.
  void adopt(Node& node, int place, const State& state);

  const Gram* gram_;
  Random* random_ = nullptr;
  Window window_;
  Scanner scanner_;
  Scanner parent_scanner_;
  NoiseProposal noise_;
  NodeModel trial_;
  NodeModel option_;
  State state_;
  std::vector<State> options_;
  std::vector<double> weights_;
  std::vector<int> parents_;
};

}  // namespace deltadag
