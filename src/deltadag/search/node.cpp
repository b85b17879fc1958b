#include "deltadag/search/node.hpp"

#include <algorithm>
#include <numeric>

namespace deltadag {

void Tally::restart(int places) {
  const int kept_states = states;
  *this = {};
  states = kept_states;
  resize(places);
}

void Tally::resize(int places) {
  entries.resize(static_cast<std::size_t>(places) * states);
  others_total.resize(places);
  swapped_out.resize(places);
}

double Tally::present(int place) const {
  const double* first = &entries[place * states];
  return std::accumulate(first, first + states, others_total[place]);
}

Node::Node(const Gram& gram, int child, int moment, NodeKnowledge knowledge, const Priors& priors)
    : score(gram, child, moment, std::move(knowledge), priors), model(score.empty_model()) {
  tally.states = count(score.entries());
  std::vector<int> named;
  for (const auto& [variable, odds] : score.knowledge().own_odds) {
    if (odds > 0) named.push_back(variable);
  }
  extend(named);
  for (const auto& [variable, odds] : score.knowledge().own_odds) {
    if (odds == NodeKnowledge::kRequired && !try_parent(variable)) throw UnfittableEdge(variable, child);
  }
}

void Node::get_parents(std::vector<int>& parents) const {
  parents.clear();
  for (int t = 0; t < count(model.terms); ++t) {
    if (model.leads(t)) parents.push_back(score.list().variable(model.terms[t].parent));
  }
}

void Node::extend(std::span<const int> variables) {
  std::vector<int> added;
  for (const int variable : variables) {
    if (score.list().place_of(variable) == Shortlist::kNotListed) added.push_back(variable);
  }
  if (added.empty()) return;
  std::sort(added.begin(), added.end());
  added.erase(std::unique(added.begin(), added.end()), added.end());
  added.insert(added.begin(), score.list().variables().begin(), score.list().variables().end());
  if (head == size()) head = count(added);
  score.relist(std::move(added), model);
  tally.resize(size());
}

void Node::rearrange(std::vector<int> variables, int new_settled, int new_head) {
  score.relist(std::move(variables), model);
  settled = new_settled;
  head = new_head;
  tally.restart(size());
}

bool Node::try_parent(int variable) {
  const int place = score.list().place_of(variable);
  if (model.has(place)) return true;
  NodeModel grown = model;
  if (!score.add(grown, place, score.entries().front()) || score.log_evidence(grown) == kImpossible)
    return false;
  model = std::move(grown);
  return true;
}

std::vector<StateProbability> Node::states_of(int place) const {
  std::vector<StateProbability> states;
  for (int s = 0; s < tally.states; ++s) {
    const double sum = tally.entries[place * tally.states + s];
    if (sum > 0) states.push_back({score.entries()[s], sum / tally.sweeps});
  }
  for (auto other = tally.others.lower_bound({place, {}});
       other != tally.others.end() && other->first.first == place; ++other) {
    states.push_back({other->first.second, other->second / tally.sweeps});
  }
  return states;
}

double Node::collect_classes(const StatePrior& prior, std::vector<double>& classes) const {
  constexpr double kNegligible = 0.003;
  double parents = 0;
  for (int place = 0; place < size(); ++place) {
    if (!score.is_ordinary(place)) continue;
    const double present = tally.present(place) / tally.sweeps;
    parents += present;
    if (present < kNegligible || score.groups() == 1) continue;
    if (score.compared(score.list().variable(place)) != all_of(score.groups())) continue;
    const std::size_t first = classes.size();
    classes.resize(first + prior.classes());
    for (const auto& [state, probability] : states_of(place))
      classes[first + prior.class_of(state)] += probability;
  }
  return parents;
}

void Node::collect_slopes(SlopeSizes& sizes) const {
  // With several groups the prior stays wide: on real data a narrow one lets false differences in.
  for (int t = 0; t < model.fit.size() && score.groups() == 1; ++t) {
    sizes.sum += std::min(1.0, model.fit.rss_without(t) / model.fit.rss() - 1);
    ++sizes.slopes;
  }
}

void Node::collect_noise(NoiseSpread& spread) const {
  // An intervention is expected to change its target's noise.
  if (!score.is_compared_in_full()) return;
  std::vector<double> log_precisions;
  for (int k = 0; k < score.groups(); ++k) {
    if (score.dof(k) > 0) log_precisions.push_back(model.log_precision[k]);
  }
  spread.add(log_precisions);
}

void Node::report(Estimate& estimate) const {
  estimate.any_differs.push_back(tally.any_differs / tally.sweeps);
  if (tally.capped > 0.25 * tally.sweeps) estimate.capped.push_back(child());
  if (!identity.empty()) estimate.identities.push_back(identity);
}

Priors starting_priors(int groups, const Knowledge& knowledge) {
  // Experiments differ mostly at their targets. It is this belief that lets them direct edges.
  constexpr double kSharedUnderInterventions = 20;
  const bool experiments = std::ranges::any_of(knowledge.intervened, [](GroupSet set) { return set != 0; });
  return {StatePrior(groups, experiments ? kSharedUnderInterventions : 1), 3.0 / (count(knowledge.tier) + 12),
          !knowledge.has_full_order()};
}

std::vector<NodeKnowledge> split_knowledge(const Knowledge& knowledge) {
  const int size = count(knowledge.tier);
  const bool ordered = knowledge.has_full_order();
  std::vector<NodeKnowledge> nodes(size);
  for (int child = 0; child < size; ++child) {
    nodes[child].candidates = ordered ? child : size - 1;
    nodes[child].intervened = knowledge.intervened[child];
  }
  for (const auto& [parent, child, probability] : knowledge.beliefs) {
    if (!knowledge.tiers_allow(parent, child)) continue;
    // Where either may come first, half of the orders rule the edge out.
    const double orders = knowledge.tiers_allow(child, parent) ? 2 : 1;
    nodes[child].own_odds.emplace_back(
        parent, probability < 1 ? orders * probability / (1 - probability) : NodeKnowledge::kRequired);
    --nodes[child].candidates;
  }
  return nodes;
}

}  // namespace deltadag
