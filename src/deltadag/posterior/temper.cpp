#include "deltadag/posterior/temper.hpp"

#include <algorithm>

namespace deltadag {
namespace {

// What a difference loses goes to a shared edge, or to none.
void withdraw(EdgePosterior& edge, GroupSet compared, const Support& support, int groups) {
  const double lost = edge.p_differs(compared) * (1 - support.of_difference);
  for (auto& [state, probability] : edge.states)
    probability *= differs(state, compared) ? support.of_difference : support.of_shared;
  if (lost > 0) edge.add({all_of(groups)}, lost * support.shared_otherwise);
}

// Multiplies the prior odds of each class of states.
void change_prior(EdgePosterior& edge, const StatePrior& prior, std::span<const double> factors) {
  double total = 1 - edge.p_edge();
  for (auto& [state, probability] : edge.states) total += probability *= factors[prior.class_of(state)];
  for (auto& [state, probability] : edge.states) probability /= total;
}

std::vector<double> class_counts(std::span<EdgePosterior* const> edges, const StatePrior& prior) {
  std::vector<double> counts = prior.pseudocounts();
  for (const EdgePosterior* edge : edges) {
    for (const auto& [state, probability] : edge->states) counts[prior.class_of(state)] += probability;
  }
  return counts;
}

// For each node, the chance of any incoming difference if the edges were independent.
std::vector<double> independent_unions(const Posterior& posterior, std::span<const GroupSet> compared) {
  std::vector<double> unions(posterior.nodes.size());
  for (int e = 0; e < count(posterior.edges); ++e) {
    const EdgePosterior& edge = posterior.edges[e];
    const double differing = edge.p_differs(compared[e]);
    unions[edge.child] += (1 - unions[edge.child]) * differing * edge.sampled_direction;
    unions[edge.parent] += (1 - unions[edge.parent]) * differing * (1 - edge.sampled_direction);
  }
  return unions;
}

}  // namespace

void temper_differences(Inference& inference, std::span<const Support> support, bool relearn,
                        StatePrior& prior) {
  const auto stands = [](const Support& edge) { return edge.of_difference == 1 && edge.of_shared == 1; };
  if (std::all_of(support.begin(), support.end(), stands)) return;
  Posterior& posterior = inference.posterior;
  const std::vector<double> unions_before = independent_unions(posterior, inference.compared);
  std::vector<EdgePosterior*> teaching;
  for (int e = 0; e < count(posterior.edges); ++e) {
    if (inference.compared[e] == all_of(prior.groups()) && posterior.edges[e].p_edge() >= kLeastRelevant)
      teaching.push_back(&posterior.edges[e]);
  }
  std::vector<double> counts = class_counts(teaching, prior);
  for (int e = 0; e < count(posterior.edges); ++e)
    withdraw(posterior.edges[e], inference.compared[e], support[e], prior.groups());

  // False differences also taught the prior that differences are common. It may only fall here.
  constexpr int kRelearningSteps = 4;
  for (int step = 0; relearn && step < kRelearningSteps; ++step) {
    const std::vector<double> left = class_counts(teaching, prior);
    std::vector<double> factors(counts.size(), 1);
    for (int c = 1; c < count(counts); ++c) {
      if (left[c] < counts[c]) factors[c] = left[c] / counts[c];
      counts[c] *= factors[c];
    }
    for (EdgePosterior* edge : teaching) change_prior(*edge, prior, factors);
    prior.reweigh(factors);
  }

  const std::vector<double> unions = independent_unions(posterior, inference.compared);
  for (int v = 0; v < count(unions); ++v) {
    if (unions_before[v] > 0)
      posterior.nodes[v].p_parents_differ *= std::min(1.0, unions[v] / unions_before[v]);
  }
}

}  // namespace deltadag
