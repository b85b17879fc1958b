#pragma once

#include <span>
#include <vector>

#include "deltadag/score/state.hpp"

namespace deltadag {

struct EdgeBelief {
  int parent;
  int child;
  double probability;  ///< Of parent -> child: 0 forbids, 1 requires.
};

/// What the user knows beforehand, by variable number, and free of contradictions.
struct Knowledge {
  static constexpr int kFree = -1;

  std::vector<int> tier;             ///< A variable: 0, 1, ... without gaps, or kFree.
  std::vector<EdgeBelief> beliefs;   ///< At most one an ordered pair.
  std::vector<GroupSet> intervened;  ///< A variable: the groups that intervene on it.

  /// Knows nothing.
  explicit Knowledge(int variables = 0) : tier(variables, kFree), intervened(variables, 0) {}

  /// Every variable has a tier of its own, which is then its place in the order.
  bool has_full_order() const {
    std::vector<bool> taken(tier.size());
    for (const int place : tier) {
      if (place == kFree || taken[place]) return false;
      taken[place] = true;
    }
    return true;
  }

  bool tiers_allow(int parent, int child) const {
    return parent != child && (tier[parent] == kFree || tier[child] == kFree || tier[parent] <= tier[child]);
  }
};

/// For these variables only, in this order.
Knowledge select_variables(const Knowledge& knowledge, std::span<const int> kept);

}  // namespace deltadag
