#pragma once

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>
#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/graph/arc.hpp"

namespace deltadag {

inline std::vector<Arc> random_small_dag(int nodes, Random& random) {
  std::vector<int> order(nodes);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  const double density = random.uniform(0.2, 0.95);
  std::vector<Arc> arcs;
  for (int j = 0; j < nodes; ++j) {
    for (int i = 0; i < j; ++i) {
      if (random.chance(density)) arcs.push_back({order[i], order[j]});
    }
  }
  random.shuffle(arcs);
  return arcs;
}

inline bool adjacent_in(const std::vector<Arc>& arcs, int a, int b) {
  return std::any_of(arcs.begin(), arcs.end(), [&](Arc arc) { return arc == Arc{a, b} || arc == Arc{b, a}; });
}

inline std::set<std::tuple<int, int, int>> v_structures(const std::vector<Arc>& arcs) {
  std::set<std::tuple<int, int, int>> found;
  for (const Arc a : arcs) {
    for (const Arc b : arcs) {
      if (a.child == b.child && a.parent < b.parent && !adjacent_in(arcs, a.parent, b.parent)) {
        found.emplace(a.parent, a.child, b.parent);
      }
    }
  }
  return found;
}

/// Every acyclic orientation of the skeleton, some of them more than once.
inline std::vector<std::vector<Arc>> orientations(int nodes, const std::vector<Arc>& arcs) {
  std::vector<std::vector<Arc>> all;
  std::vector<int> place(nodes);
  std::iota(place.begin(), place.end(), 0);
  do {
    for (Arc& arc : all.emplace_back(arcs)) {
      if (place[arc.parent] > place[arc.child]) std::swap(arc.parent, arc.child);
    }
  } while (std::next_permutation(place.begin(), place.end()));
  return all;
}

}  // namespace deltadag
