#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "deltadag/base/random.hpp"

namespace deltadag {

/// Draws items by weights that are given as logs and may span any range, in logarithmic time.
class Urn {
 public:
  explicit Urn(int capacity) : capacity_(capacity), sums_(2 * static_cast<std::size_t>(capacity)) {}

  bool empty() const { return held_ == 0; }

  /// Items are numbered as they come. The log weight must be finite.
  void add(double log_weight) {
    logs_.push_back(log_weight);
    ++held_;
    if (log_weight > origin_ + kRange) {
      rescale();
    } else {
      set(count(logs_) - 1, std::exp(log_weight - origin_));
    }
  }

  void remove(int item) {
    if (logs_[item] == kRemoved) return;
    logs_[item] = kRemoved;
    --held_;
    set(item, 0);
  }

  int draw(Random& random) {
    if (sums_[1] < kLeastTotal) rescale();
    double rest = random.uniform() * sums_[1];
    int node = 1;
    while (node < capacity_) {
      node *= 2;
      const bool right = rest >= sums_[node] && sums_[node + 1] > 0;
      rest -= right ? sums_[node] : 0;
      node += right;
    }
    return node - capacity_;
  }

 private:
  static constexpr double kRemoved = -std::numeric_limits<double>::infinity();
  static constexpr double kRange = 500;
  static constexpr double kLeastTotal = 1e-200;

  /// Sums are rebuilt and never subtracted from, so a removed giant leaves no rounding behind.
  void set(int item, double weight) {
    int node = capacity_ + item;
    for (sums_[node] = weight; node > 1; node /= 2) sums_[node / 2] = weight += sums_[node ^ 1];
  }

  void rescale() {
    origin_ = *std::max_element(logs_.begin(), logs_.end());
    for (int item = 0; item < count(logs_); ++item) set(item, std::exp(logs_[item] - origin_));
  }

  int capacity_;
  std::vector<double> sums_;  ///< A binary tree from index 1; the leaves are the weights.
  std::vector<double> logs_;
  double origin_ = 0;
  int held_ = 0;
};

}  // namespace deltadag
