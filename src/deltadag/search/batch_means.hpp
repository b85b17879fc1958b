#pragma once

#include <vector>

namespace deltadag {

/// Monte Carlo standard errors of running means, from 16 to 32 batches that lengthen as the run does.
class BatchMeans {
 public:
  explicit BatchMeans(int first_length) : length_(first_length) {}

  /// Sweeps to run before the next `add`.
  int length() const { return length_; }
  bool has_enough() const { return totals_.size() >= kLeastBatches; }

  /// The sums since the start. Later calls may bring more of them.
  void add(std::vector<double> totals);
  double error(int index) const;

 private:
  static constexpr std::size_t kLeastBatches = 16;

  int length_;
  std::vector<std::vector<double>> totals_;
};

}  // namespace deltadag
