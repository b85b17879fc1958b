#pragma once

#include <algorithm>
#include <vector>

#include "deltadag/score/node_score.hpp"

namespace deltadag {

/// With the order unknown, each variable has a time, and parents come before their children. A node's
/// own time is integrated out over what the others leave to it, which weighs its candidates.
struct Window {
  const double* times = nullptr;  ///< A variable. Null with a given order.
  double earliest = 0;
  double latest = 1;

  /// The time after which the model's node may come.
  double opening(const NodeScore& score, const NodeModel& model) const;
};

/// Weighs the ways to add one parent to a base model. One a thread.
class Scanner {
 public:
  /// The arguments must stay unchanged while the scanner is used on them.
  void aim(NodeScore& score, const NodeModel& base, const Window& window = {});

  /// The shortlist's places from `begin` to `end`.
  const ScanOutput& weigh(int begin, int end);
  /// The first `candidates` variables, listed or not.
  const ScanOutput& weigh_all(const Gram& gram, GramRows& rows, int candidates);

  /// After a scan that met an exact fit: the variables in it, if one slope each suffices.
  std::vector<int> identity(const Gram& gram, std::span<const int> variables) const;

  /// Roughly nanoseconds, but the same on every machine.
  double work = 0;

 private:
  double open_share(int variable) const {
    return std::max(0.0, window_.latest - std::max(opening_, window_.times[variable])) * inverse_width_;
  }
  const ScanOutput& run(const double* child_row, const double* diagonal, int stride, int begin, int end);

  NodeScore* score_ = nullptr;
  const NodeModel* base_ = nullptr;
  Window window_;
  double opening_ = 0;
  double inverse_width_ = 1;
  std::vector<const double*> rows_;
  std::vector<double> offsets_;
  std::vector<double> odds_;
  ScanOutput output_;
};

}  // namespace deltadag
