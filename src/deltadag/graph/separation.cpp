#include "deltadag/graph/separation.hpp"

#include <algorithm>

namespace deltadag {

std::vector<int> open_walk(const Digraph& dag, std::span<const int> from, std::span<const int> to,
                           std::span<const int> given) {
  struct Visit {
    int node;
    bool from_parent;
    int previous;
  };
  std::vector<bool> is_goal(dag.size());
  std::vector<bool> is_given(dag.size());
  for (const int node : to) is_goal[node] = true;
  for (const int node : given) is_given[node] = true;

  std::vector<Visit> visits;
  std::vector<bool> seen(2 * dag.size());
  const auto visit = [&](int node, bool from_parent, int previous) {
    if (seen[2 * node + from_parent]) return;
    seen[2 * node + from_parent] = true;
    visits.push_back({node, from_parent, previous});
  };
  for (const int node : from) visit(node, false, -1);

  for (int next = 0; next < count(visits); ++next) {
    const Visit here = visits[next];
    if (is_goal[here.node]) {
      std::vector<int> walk;
      for (int step = next; step >= 0; step = visits[step].previous) walk.push_back(visits[step].node);
      std::reverse(walk.begin(), walk.end());
      return walk;
    }
    if (!is_given[here.node]) {
      for (const Link child : dag.children(here.node)) visit(child.node, true, next);
    }
    // Going up makes the node a collider exactly when the walk came down into it.
    if (here.from_parent == is_given[here.node]) {
      for (const Link parent : dag.parents(here.node)) visit(parent.node, false, next);
    }
  }
  return {};
}

}  // namespace deltadag
