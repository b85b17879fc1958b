#pragma once

#include <vector>

#include "deltadag/search/node.hpp"
#include "deltadag/search/scanner.hpp"

namespace deltadag {

/// Full scans from a node's present model, which find the candidates that its shortlist lacks: those that
/// could join the parents, and those that could replace one. One a thread.
class Survey {
 public:
  struct Findings {
    std::vector<int> variables;
    double probability = 0;  ///< Their sum.
  };

  Survey(const Gram& gram, GramRows& rows) : gram_(&gram), rows_(&rows) {}

  /// Has the rows of these nodes and their parents computed together.
  void prefetch(std::span<Node* const> nodes);

  /// Looks at the first `candidates` variables, and returns at most `most` from each scan. If `sums` is
  /// given, adds to it every candidate's probability of each entry state, at [state * candidates + variable].
  Findings run(Node& node, int candidates, const Window& window, int most, std::vector<float>* sums);

  double work() const { return scanner_.work; }

 private:
  const ScanOutput& scan(Node& node, const NodeModel& base, int candidates, const Window& window);
  void keep_probable(const Node& node, int most, Findings& findings);

  const Gram* gram_;
  GramRows* rows_;
  Scanner scanner_;
  NodeModel base_;
  std::vector<double> probabilities_;
  std::vector<int> ranked_;
};

}  // namespace deltadag
