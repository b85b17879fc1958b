#include "deltadag/graph/digraph.hpp"

#include <algorithm>
#include <numeric>

namespace deltadag {

Digraph::Index::Index(int nodes, std::span<const Arc> arcs, int Arc::*own, int Arc::*other)
    : starts(nodes + 1), links(arcs.size()) {
  for (const Arc& arc : arcs) ++starts[arc.*own];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (int i = count(arcs) - 1; i >= 0; --i) links[--starts[arcs[i].*own]] = {arcs[i].*other, i};
}

Digraph::Digraph(int nodes, std::span<const Arc> arcs)
    : parents_(nodes, arcs, &Arc::child, &Arc::parent), children_(nodes, arcs, &Arc::parent, &Arc::child) {}

std::vector<int> Digraph::topological_order() const {
  std::vector<int> order;
  order.reserve(size());
  std::vector<int> waiting(size());
  for (int node = 0; node < size(); ++node) {
    waiting[node] = count(parents(node));
    if (waiting[node] == 0) order.push_back(node);
  }
  for (int next = 0; next < count(order); ++next) {
    for (const Link child : children(order[next])) {
      if (--waiting[child.node] == 0) order.push_back(child.node);
    }
  }
  return order;
}

std::vector<int> Digraph::find_cycle() const {
  std::vector<bool> ordered(size());
  for (const int node : topological_order()) ordered[node] = true;
  int node = static_cast<int>(std::find(ordered.begin(), ordered.end(), false) - ordered.begin());
  if (node == size()) return {};

  // Every node left over has a parent left over, so a walk upwards must meet itself.
  std::vector<int> walk;
  std::vector<bool> walked(size());
  while (!walked[node]) {
    walked[node] = true;
    walk.push_back(node);
    const auto above = parents(node);
    node = std::find_if(above.begin(), above.end(), [&](Link link) { return !ordered[link.node]; })->node;
  }
  walk.erase(walk.begin(), std::find(walk.begin(), walk.end(), node));
  std::reverse(walk.begin(), walk.end());
  return walk;
}

}  // namespace deltadag
