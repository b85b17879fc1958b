#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace deltadag {

/// Bit k stands for group k.
using GroupSet = std::uint64_t;

inline constexpr int kMaxGroups = 64;

constexpr GroupSet only(int group) { return GroupSet{1} << group; }
constexpr GroupSet all_of(int groups) { return ~GroupSet{0} >> (kMaxGroups - groups); }
constexpr bool has(GroupSet set, int group) { return (set >> group & 1) != 0; }

/// A parent's column, zeroed outside some groups: one slope.
struct Term {
  int parent;
  GroupSet groups;

  bool operator==(const Term&) const = default;
};

/// The disjoint group sets of one edge's terms, ascending. Empty is an absent edge.
using State = std::vector<GroupSet>;

inline GroupSet groups_of(const State& state) {
  GroupSet all = 0;
  for (const GroupSet term : state) all |= term;
  return all;
}

/// Whether the groups in `compared` disagree on the edge.
inline bool differs(const State& state, GroupSet compared) {
  for (const GroupSet term : state) {
    if ((term & compared) != 0) return (term & compared) != compared;
  }
  return false;
}

/// A word a group, joined by spaces: "-" for no edge, else the slope's number. "1 1" is shared by two
/// groups, "1 2" changed, and "- 1" in the second only.
inline std::string pattern_of(const State& state, int groups) {
  std::string pattern;
  std::vector<int> number(state.size());
  int numbered = 0;
  for (int k = 0; k < groups; ++k) {
    std::string word = "-";
    for (std::size_t t = 0; t < state.size(); ++t) {
      if (!has(state[t], k)) continue;
      if (number[t] == 0) number[t] = ++numbered;
      word = std::to_string(number[t]);
    }
    pattern += k == 0 ? word : " " + word;
  }
  return pattern;
}

}  // namespace deltadag
