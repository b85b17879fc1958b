#pragma once

#include <span>
#include <vector>

#include "deltadag/data/knowledge.hpp"

namespace deltadag {

/// An order, as a time for each variable. The tiers divide (0, 1) in proportion to their sizes; a free
/// variable may have any time.
struct Timeline {
  explicit Timeline(const Knowledge& knowledge);

  /// Sets times that follow `order` as far as the tiers and the required edges let them.
  void follow(std::span<const int> order, const Knowledge& knowledge);

  std::vector<int> order() const;

  std::vector<double> times;
  std::vector<double> earliest;
  std::vector<double> latest;
};

}  // namespace deltadag
