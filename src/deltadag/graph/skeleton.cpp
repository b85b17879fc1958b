#include "deltadag/graph/skeleton.hpp"

#include <algorithm>
#include <iterator>
#include <queue>
#include <utility>

#include "deltadag/graph/digraph.hpp"
#include "deltadag/graph/essential.hpp"

namespace deltadag {
namespace {

bool same_pair(const Adjacency& a, const Adjacency& b) { return a.low == b.low && a.high == b.high; }

template <class Item>
void sort_distinct(std::vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

struct Numbered {
  int node;
  std::vector<int> earlier;  ///< Its neighbours that came before it, in the order they came.
};

/// Tarjan and Yannakakis (1984): next comes the node with the most neighbours among those taken.
std::vector<Numbered> maximum_cardinality_search(int nodes, const MixedGraph& graph) {
  std::vector<std::vector<int>> neighbours(nodes);
  for (const Adjacency& edge : graph) {
    neighbours[edge.low].push_back(edge.high);
    neighbours[edge.high].push_back(edge.low);
  }
  std::priority_queue<std::pair<int, int>> queue;
  for (int node = 0; node < nodes; ++node) queue.emplace(0, -node);
  std::vector<std::vector<int>> earlier(nodes);
  std::vector<bool> taken(nodes);
  std::vector<Numbered> order;
  while (!queue.empty()) {
    const int node = -queue.top().second;
    queue.pop();
    if (taken[node]) continue;
    taken[node] = true;
    order.push_back({node, std::move(earlier[node])});
    for (const int other : neighbours[node]) {
      if (taken[other]) continue;
      earlier[other].push_back(node);
      queue.emplace(count(earlier[other]), -other);
    }
  }
  return order;
}

}  // namespace

MixedGraph mixed_graph(std::span<const Arc> arcs, const std::vector<bool>& directed) {
  MixedGraph graph;
  for (int i = 0; i < count(arcs); ++i) {
    const auto [low, high] = std::minmax(arcs[i].parent, arcs[i].child);
    const Mark direction = low == arcs[i].parent ? Mark::forward : Mark::backward;
    graph.push_back({low, high, directed[i] ? direction : Mark::undirected});
  }
  sort_distinct(graph);
  for (int i = 1; i < count(graph); ++i) {
    if (same_pair(graph[i - 1], graph[i])) graph[i - 1].mark = Mark::undirected;
  }
  graph.erase(std::unique(graph.begin(), graph.end(), same_pair), graph.end());
  return graph;
}

MixedGraph skeleton(std::span<const Arc> arcs) { return mixed_graph(arcs, std::vector<bool>(arcs.size())); }

MixedGraph essential_graph(int nodes, std::span<const Arc> dag) {
  return mixed_graph(dag, compelled_edges(nodes, dag));
}

MixedGraph moral_graph(int nodes, std::span<const Arc> dag) {
  const Digraph graph(nodes, dag);
  std::vector<Arc> edges(dag.begin(), dag.end());
  std::vector<int> married_to(nodes, -1);
  for (int node = 0; node < nodes; ++node) {
    for (const Link child : graph.children(node)) {
      for (const Link spouse : graph.parents(child.node)) {
        if (spouse.node > node && std::exchange(married_to[spouse.node], node) != node) {
          edges.push_back({node, spouse.node});
        }
      }
    }
  }
  return skeleton(edges);
}

MixedGraph disagreements(const MixedGraph& a, const MixedGraph& b) {
  MixedGraph pairs;
  std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(pairs));
  for (Adjacency& pair : pairs) pair.mark = Mark::undirected;
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  return pairs;
}

std::optional<std::vector<std::vector<int>>> decompose(int nodes, const MixedGraph& graph) {
  const auto joined = [&](int a, int b) {
    const Adjacency pair{std::min(a, b), std::max(a, b), Mark::forward};
    const auto found = std::lower_bound(graph.begin(), graph.end(), pair);
    return found != graph.end() && same_pair(*found, pair);
  };
  std::vector<std::vector<int>> cliques;
  for (Numbered& next : maximum_cardinality_search(nodes, graph)) {
    for (int i = 0; i + 1 < count(next.earlier); ++i) {
      if (!joined(next.earlier[i], next.earlier.back())) return std::nullopt;
    }
    if (cliques.empty() || next.earlier.size() < cliques.back().size()) {
      cliques.push_back(std::move(next.earlier));
    }
    cliques.back().push_back(next.node);
  }
  return cliques;
}

std::optional<std::vector<Arc>> make_perfect(int nodes, std::span<const Arc> dag, int most) {
  std::vector<std::vector<int>> parents(nodes);
  for (const Arc arc : dag) parents[arc.child].push_back(arc.parent);
  std::vector<Arc> perfect;
  for (int child = nodes - 1; child > 0; --child) {
    std::vector<int>& own = parents[child];
    if (own.empty()) continue;
    sort_distinct(own);
    for (const int parent : own) perfect.push_back({parent, child});
    if (count(perfect) > most) return std::nullopt;
    // The last parent takes on the others, and passes them up in its turn.
    parents[own.back()].insert(parents[own.back()].end(), own.begin(), own.end() - 1);
  }
  return perfect;
}

}  // namespace deltadag
