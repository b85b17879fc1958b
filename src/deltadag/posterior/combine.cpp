#include "deltadag/posterior/combine.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "deltadag/base/distributions.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/posterior/consensus.hpp"

namespace deltadag {
namespace {

// Each pair's versions in the parts, from its lower variable to its higher; null where a part lacks it.
using Versions = std::map<std::pair<int, int>, std::vector<const EdgePosterior*>>;

template <class Part>
Versions versions_of(std::span<const Part> parts) {
  Versions versions;
  for (int i = 0; i < count(parts); ++i) {
    for (const EdgePosterior& edge : parts[i].edges) {
      auto& own = versions[std::minmax(edge.parent, edge.child)];
      own.resize(parts.size());
      own[i] = &edge;
    }
  }
  return versions;
}

EdgePosterior with_mean_direction(const Versions::value_type& pair) {
  // One sighting of prior doubt, so that an edge met once or never is not given a direction by chance.
  EdgePosterior mean{pair.first.first, pair.first.second, {}, 0.5, 0, 1};
  double total = 0;
  for (const EdgePosterior* edge : pair.second) {
    if (!edge) continue;
    const double weight = edge->p_edge() + 1e-300;
    const bool forward = edge->parent == mean.parent;
    mean.p_direction += edge->sightings * (forward ? edge->p_direction : 1 - edge->p_direction);
    mean.sightings += edge->sightings;
    mean.sampled_direction += weight * (forward ? edge->sampled_direction : 1 - edge->sampled_direction);
    total += weight;
  }
  mean.p_direction /= mean.sightings;
  mean.sampled_direction /= total;
  return mean;
}

template <class Value>
void add_spread(const std::vector<const EdgePosterior*>& edges, const Value& value, Errors& errors) {
  double sum = 0;
  double squares = 0;
  for (const EdgePosterior* edge : edges) {
    const double own = edge ? value(*edge) : 0;
    sum += own;
    squares += square(own);
  }
  const double size = count(edges);
  errors.add(std::abs(sum) / size,
             std::sqrt(std::max(0.0, squares - square(sum) / size) / (size - 1) / size));
}

}  // namespace

Posterior join_nodes(std::span<const Estimate> estimates, int variables, int first_child) {
  Posterior posterior{{}, std::vector<NodePosterior>(variables), std::vector<int>(variables)};
  std::iota(posterior.order.begin(), posterior.order.end(), 0);
  for (const Estimate& estimate : estimates) {
    posterior.edges.insert(posterior.edges.end(), estimate.edges.begin(), estimate.edges.end());
    posterior.nodes[first_child++].p_parents_differ = estimate.any_differs.front();
  }
  return posterior;
}

Errors spread_of_chains(std::span<const Estimate> estimates, int groups) {
  Errors errors;
  if (estimates.size() < 2) return errors;
  for (const auto& [ends, edges] : versions_of(estimates)) {
    add_spread(
        edges, [](const EdgePosterior& edge) { return edge.p_edge(); }, errors);
    add_spread(
        edges, [&](const EdgePosterior& edge) { return edge.p_differs(all_of(groups)); }, errors);
    add_spread(
        edges,
        [](const EdgePosterior& edge) {
          return edge.sightings > 0 ? edge.p_edge() * (edge.p_direction - 0.5) : 0;
        },
        errors);
  }
  return errors;
}

bool chains_agree(const Errors& errors, double target) {
  return errors.typical() <= target && errors.largest <= 2 * target;
}

Posterior average_chains(std::span<const Estimate> estimates) {
  const double chains = count(estimates);
  Posterior posterior;
  posterior.nodes.resize(estimates.front().any_differs.size());
  for (const Estimate& estimate : estimates) {
    for (int v = 0; v < count(posterior.nodes); ++v)
      posterior.nodes[v].p_parents_differ += estimate.any_differs[v] / chains;
  }
  for (const auto& pair : versions_of(estimates)) {
    EdgePosterior& mean = posterior.edges.emplace_back(with_mean_direction(pair));
    for (const EdgePosterior* edge : pair.second) {
      if (!edge) continue;
      for (const auto& [state, probability] : edge->states) mean.add(state, probability / chains);
    }
  }
  posterior.order = orient_by_consensus(posterior.edges, count(posterior.nodes));
  return posterior;
}

Posterior multiply_groups(std::span<const Posterior> groups) {
  constexpr int kMostStates = 256;
  Posterior posterior;
  posterior.nodes.resize(groups.front().nodes.size());
  for (const auto& pair : versions_of(groups)) {
    std::vector<std::pair<double, GroupSet>> sets{{1, 0}};
    for (int k = 0; k < count(groups); ++k) {
      const double present = pair.second[k] ? pair.second[k]->p_edge() : 0;
      for (int i = count(sets) - 1; i >= 0; --i) {
        sets.emplace_back(sets[i].first * present, sets[i].second | only(k));
        sets[i].first *= 1 - present;
      }
      std::sort(sets.rbegin(), sets.rend());
      sets.resize(std::min(count(sets), kMostStates));
    }
    double total = 0;
    for (const auto& [probability, set] : sets) total += probability;
    EdgePosterior& edge = posterior.edges.emplace_back(with_mean_direction(pair));
    for (const auto& [probability, set] : sets) {
      if (set != 0 && probability > 0) edge.states.push_back({{set}, probability / total});
    }
  }
  posterior.order = orient_by_consensus(posterior.edges, count(posterior.nodes));
  for (const EdgePosterior& edge : posterior.edges) {
    double& any = posterior.nodes[edge.child].p_parents_differ;
    any += (1 - any) * edge.p_differs(all_of(count(groups)));
  }
  return posterior;
}

}  // namespace deltadag
