#include "deltadag/search/timeline.hpp"

#include <algorithm>
#include <numeric>

#include "deltadag/graph/digraph.hpp"

namespace deltadag {

Timeline::Timeline(const Knowledge& knowledge)
    : times(knowledge.tier.size()), earliest(times.size(), 0), latest(times.size(), 1) {
  std::vector<double> ends(times.size() + 1);
  for (const int tier : knowledge.tier) {
    if (tier != Knowledge::kFree) ++ends[tier + 1];
  }
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  for (int v = 0; v < count(times); ++v) {
    if (knowledge.tier[v] == Knowledge::kFree) continue;
    earliest[v] = ends[knowledge.tier[v]] / ends.back();
    latest[v] = ends[knowledge.tier[v] + 1] / ends.back();
  }
}

void Timeline::follow(std::span<const int> order, const Knowledge& knowledge) {
  const int size = count(times);
  std::vector<Arc> required;
  for (const EdgeBelief& belief : knowledge.beliefs) {
    if (belief.probability == 1) required.push_back({belief.parent, belief.child});
  }
  const Digraph graph(size, required);
  const std::vector<int> sorted = graph.topological_order();

  // Each step along a required edge keeps this much time free, which even the longest path can afford.
  const double step = 0.1 / size / size;
  std::vector<double> deadline = latest;
  for (const int v : std::vector(sorted.rbegin(), sorted.rend())) {
    for (const Link& child : graph.children(v))
      deadline[v] = std::min(deadline[v], deadline[child.node] - step);
  }
  for (int rank = 0; rank < size; ++rank) times[order[rank]] = (rank + 0.5) / size;
  for (const int v : sorted) {
    const double share = times[v];
    times[v] = earliest[v] + share * (deadline[v] - earliest[v]);
    for (const Link& parent : graph.parents(v))
      times[v] = std::max(times[v], times[parent.node] + share * step);
  }
}

std::vector<int> Timeline::order() const {
  std::vector<int> sorted(times.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::stable_sort(sorted.begin(), sorted.end(), [&](int a, int b) { return times[a] < times[b]; });
  return sorted;
}

}  // namespace deltadag
