#include "deltadag/posterior/consensus.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "deltadag/base/matrix.hpp"

namespace deltadag {
namespace {

// An edge seen from one end: how surely it points away from there, and how often it was sampled so.
struct Outgoing {
  double probability;
  double sampled;
};
using Neighbours = std::vector<std::map<int, Outgoing>>;

double support(double probability) { return std::max(0.0, 2 * probability - 1); }

// The cost of putting a node after all its remaining neighbours, as in Dor and Tarsi's extension of a
// partly directed graph, but with degrees of belief.
double cost_as_sink(const Neighbours& graph, int node) {
  constexpr int kMostToCompare = 40;
  constexpr double kCertain = 1e6;
  const auto& own = graph[node];
  double cost = 0;
  for (const auto& [other, edge] : own) {
    cost += edge.probability >= 1 ? kCertain : 3 * support(edge.probability) + 0.05 * (edge.sampled - 0.5);
    if (count(own) > kMostToCompare) {
      cost += 1 - support(1 - edge.probability);
      continue;
    }
    // A collider is asked for only as far as both its edges are known to point here.
    for (const auto& [third, second_edge] : own) {
      if (third >= other || graph[other].contains(third)) continue;
      cost += std::max(0.0, 1 - 2 * support(1 - std::max(edge.probability, second_edge.probability)));
    }
  }
  return cost;
}

}  // namespace

std::vector<int> orient_by_consensus(std::vector<EdgePosterior>& edges, int variables) {
  Neighbours graph(variables);
  for (const EdgePosterior& edge : edges) {
    if (edge.p_edge() < 0.5) continue;
    graph[edge.parent][edge.child] = {edge.p_direction, edge.sampled_direction};
    graph[edge.child][edge.parent] = {1 - edge.p_direction, 1 - edge.sampled_direction};
  }
  std::vector<double> costs(variables);
  std::set<std::pair<double, int>> waiting;
  for (int v = 0; v < variables; ++v) waiting.emplace(costs[v] = cost_as_sink(graph, v), v);

  std::vector<int> order(variables);
  std::vector<int> rank(variables);
  for (int place = variables - 1; place >= 0; --place) {
    const int sink = waiting.extract(waiting.begin()).value().second;
    order[place] = sink;
    rank[sink] = place;
    for (const auto& [other, edge] : graph[sink]) {
      graph[other].erase(sink);
      waiting.erase({costs[other], other});
      waiting.emplace(costs[other] = cost_as_sink(graph, other), other);
    }
  }

  // Within sampling error of a tie the direction is given as one, so that slopes follow a single DAG.
  constexpr double kNearTie = 0.02;
  for (EdgePosterior& edge : edges) {
    if (rank[edge.parent] > rank[edge.child]) edge.reverse();
    if (edge.p_direction < 0.5 - kNearTie) edge.reverse();
    edge.p_direction = std::max(edge.p_direction, 0.5);
  }
  return order;
}

}  // namespace deltadag
