#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "deltadag/score/state.hpp"

namespace deltadag {

/// The thesis's states of an edge. One group has the first two only.
enum class EdgeState : std::uint8_t { absent, shared, only0, only1, changed };

inline constexpr int kEdgeStates = 5;

constexpr int edge_states(int groups) { return groups == 1 ? 2 : kEdgeStates; }

/// A set of an edge's coefficients. `changed` is beta, in both groups, and delta, in the second.
using Coefficients = unsigned;

constexpr Coefficients coefficients_of(EdgeState state) {
  constexpr std::array<Coefficients, kEdgeStates> kSets{0b000, 0b100, 0b001, 0b010, 0b110};
  return kSets[static_cast<int>(state)];
}

/// Whether `small` is `large` with some coefficients set to zero.
constexpr bool nests_in(EdgeState small, EdgeState large) {
  return (coefficients_of(small) & ~coefficients_of(large)) == 0;
}

/// Bit i of `set` is the term whose GroupSet is i + 1. With one group, a term in both is in that one.
inline void append_terms(int parent, Coefficients set, std::vector<Term>& terms) {
  for (int bit = 2; bit >= 0; --bit) {
    if (set >> bit & 1) terms.push_back({parent, static_cast<GroupSet>(bit + 1)});
  }
}

inline State to_state(EdgeState state, int groups) {
  switch (state) {
    case EdgeState::shared:
      return {all_of(groups)};
    case EdgeState::only0:
      return {only(0)};
    case EdgeState::only1:
      return {only(1)};
    case EdgeState::changed:
      return {only(0), only(1)};
    default:
      return {};
  }
}

inline EdgeState to_edge_state(const State& state, int groups) {
  for (int i = 0; i < edge_states(groups); ++i) {
    if (to_state(static_cast<EdgeState>(i), groups) == state) return static_cast<EdgeState>(i);
  }
  return EdgeState::absent;
}

}  // namespace deltadag
