#include "deltadag/search/enumerate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace deltadag {
namespace {

// The log posterior of a model, summed over a grid of the log ratio of the two precisions. The grid is
// centred by fixed-point steps, and its spacing is the same for all models.
double integrate_noise(NodeScore& score, NodeModel model) {
  if (score.groups() != 2 || score.dof(0) == 0 || score.dof(1) == 0) return score.log_posterior(model);
  const auto at = [&](double log_ratio) {
    model.log_precision = {0, log_ratio};
    return score.reweigh(model) ? score.log_posterior(model) : kImpossible;
  };
  double centre = 0;
  for (int step = 0; step < 3; ++step) {
    const double next =
        std::log(score.group_rss(model, 0) / score.group_rss(model, 1) * score.dof(1) / score.dof(0));
    if (at(next) == kImpossible) break;
    centre = next;
  }
  const double spacing = 0.8 * std::sqrt(2 / score.dof(0) + 2 / score.dof(1));
  double highest = at(centre);
  if (highest == kImpossible) return kImpossible;
  double sum = 1;
  for (const double step : {-spacing, spacing}) {
    for (int i = 1;; ++i) {
      const double value = at(centre + i * step);
      if (!(value > highest - 12)) break;
      if (value > highest) sum *= std::exp(std::exchange(highest, value) - value);
      sum += std::exp(value - highest);
    }
  }
  return highest + std::log(sum);
}

struct Enumerated {
  std::vector<int> entries;  // a place: its entry state, or -1
  double log_posterior;
};

void extend_models(NodeScore& score, const NodeModel& model, std::vector<int>& entries,
                   std::vector<Enumerated>& models) {
  const int place = count(entries);
  if (place == score.list().size()) {
    models.push_back({entries, integrate_noise(score, model)});
    return;
  }
  entries.push_back(-1);
  if (score.own_odds(place) != NodeKnowledge::kRequired) extend_models(score, model, entries, models);
  for (int s = 0; s < count(score.entries()) && score.own_odds(place) != 0; ++s) {
    entries.back() = s;
    NodeModel grown = model;
    if (score.add(grown, place, score.entries()[s])) extend_models(score, grown, entries, models);
  }
  entries.pop_back();
}

}  // namespace

bool has_few_models(int groups, int candidates) {
  return candidates == 0 || (groups == 1 && candidates <= 8) || (groups == 2 && candidates <= 3);
}

void enumerate_models(Node& node) {
  std::vector<Enumerated> models;
  std::vector<int> entries;
  extend_models(node.score, node.score.empty_model(), entries, models);
  double highest = kImpossible;
  for (const Enumerated& model : models) highest = std::max(highest, model.log_posterior);

  Tally& tally = node.tally;
  tally.restart(node.size());
  for (const Enumerated& model : models) {
    const double weight = std::exp(model.log_posterior - highest);
    bool any_differs = false;
    int terms = 0;
    for (int place = 0; place < node.size(); ++place) {
      if (model.entries[place] < 0) continue;
      const State& state = node.score.entries()[model.entries[place]];
      tally.entries[place * tally.states + model.entries[place]] += weight;
      any_differs |= differs(state, node.score.compared(node.score.list().variable(place)));
      terms += count(state);
    }
    tally.sweeps += weight;
    tally.any_differs += any_differs ? weight : 0;
    tally.capped += terms >= node.score.most_terms() && terms < node.size() ? weight : 0;
  }
}

}  // namespace deltadag
