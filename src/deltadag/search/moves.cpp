#include "deltadag/search/moves.hpp"

#include <algorithm>
#include <cmath>

#include "deltadag/base/distributions.hpp"

namespace deltadag {
namespace {

// Candidates scanned at a time: a move spoils only the rest of its chunk.
constexpr int kChunk = 32;
constexpr int kUpdatesBetweenRefits = 24;

double visit_weight(const Node& node, int place) { return place < node.head ? 1 : NodeMoves::kDeepPeriod; }

}  // namespace

void NodeMoves::sweep(Node& node, Random& random, const Window& window, int swaps) {
  if (node.score.most_terms() <= 0) return tally_model(node);
  random_ = &random;
  window_ = window;
  if (node.model.updates > kUpdatesBetweenRefits) {
    trial_ = node.model;
    if (node.score.refit(trial_)) std::swap(node.model, trial_);
  }
  const bool deep = static_cast<long>(node.tally.sweeps) % kDeepPeriod == 0;
  const int begin = deep ? 0 : node.settled;
  const int end = deep ? node.size() : node.head;
  redraw_states(node, end);

  list_parents(node, begin, end);
  std::erase_if(parents_, [&](int place) { return node.score.own_odds(place) == NodeKnowledge::kRequired; });
  random.shuffle(parents_);
  for (int i = 0; i < std::min(swaps, count(parents_)); ++i) swap_parent(node, parents_[i], begin, end);

  if (node.score.groups() > 2) {
    list_parents(node, 0, node.size());
    random.shuffle(parents_);
    for (int repeat = 0; repeat < (node.score.groups() + 3) / 4; ++repeat) {
      for (const int place : parents_) regroup(node, place);
    }
  }
  if (node.score.groups() > 1) move_noise(node);
  tally_model(node);
}

void NodeMoves::list_parents(const Node& node, int begin, int end) {
  parents_.clear();
  for (int t = 0; t < count(node.model.terms); ++t) {
    const int place = node.model.terms[t].parent;
    if (place >= begin && place < end && node.model.leads(t)) parents_.push_back(place);
  }
}

const ScanOutput& NodeMoves::weigh(Node& node, int begin, int end) {
  const ScanOutput& scan = scanner_.weigh(begin, end);
  if (scan.exact_fit && node.identity.empty()) {
    node.identity =
        scanner_.identity(*gram_, std::span(node.score.list().variables()).subspan(begin, end - begin));
  }
  return scan;
}

void NodeMoves::adopt(Node& node, int place, const State& state) {
  if (node.score.add(trial_, place, state)) std::swap(node.model, trial_);
}

int NodeMoves::tally_and_draw(Node& node, int place, const ScanOutput& scan, int index, double absent) {
  const double total = scan.total[index];
  if (total == 0) return -1;
  const double share = 1 / (total + absent);
  const double weight = visit_weight(node, place) * share;
  double* sums = &node.tally.entries[place * node.tally.states];
  for (int s = 0; s < node.tally.states; ++s) sums[s] += weight * scan.by_state[s * scan.stride + index];
  return random_->chance(total * share) ? scan.draw_state(index, random_->uniform()) : -1;
}

// Gibbs over the places in turn. One scan serves all the non-parents of a chunk until something moves.
void NodeMoves::redraw_states(Node& node, int end) {
  for (int place = 0; place < end;) {
    const int begin = place;
    const int chunk_end = std::min(end, begin + kChunk);
    if (node.model.has(place)) {
      redraw_parent(node, place++);
      continue;
    }
    scanner_.aim(node.score, node.model, window_);
    const ScanOutput& scan = weigh(node, begin, chunk_end);
    scanner_.work += 3 * (chunk_end - begin);
    for (bool moved = false; place < chunk_end && !moved; ++place) {
      if (scan.total[place - begin] == 0) {
        moved = node.model.has(place) && redraw_parent(node, place);
      } else if (const int entry = tally_and_draw(node, place, scan, place - begin, scan.absent);
                 entry >= 0) {
        trial_ = node.model;
        adopt(node, place, node.score.entries()[entry]);
        moved = true;
      }
    }
  }
}

bool NodeMoves::redraw_parent(Node& node, int place) {
  node.model.get_state(place, state_);
  const int present = node.score.entry_of(state_);
  if (present < 0) {
    node.tally.others[{place, state_}] += visit_weight(node, place);
    node.tally.others_total[place] += visit_weight(node, place);
    return false;
  }
  trial_ = node.model;
  node.score.remove(trial_, place);
  parent_scanner_.aim(node.score, trial_, window_);
  const ScanOutput& scan = parent_scanner_.weigh(place, place + 1);
  const bool required = node.score.own_odds(place) == NodeKnowledge::kRequired;
  if (required && scan.total[0] == 0) {
    node.tally.entries[place * node.tally.states + present] += visit_weight(node, place);
    return false;
  }
  const int drawn = tally_and_draw(node, place, scan, 0, required ? 0 : scan.absent);
  if (drawn == present) return false;
  if (drawn >= 0) {
    adopt(node, place, node.score.entries()[drawn]);
  } else if (!required) {
    std::swap(node.model, trial_);
  }
  return true;
}

void NodeMoves::swap_parent(Node& node, int place, int begin, int end) {
  node.model.get_state(place, state_);
  const int present = node.score.entry_of(state_);
  if (present < 0) return;
  trial_ = node.model;
  node.score.remove(trial_, place);
  scanner_.aim(node.score, trial_, window_);
  const ScanOutput& scan = weigh(node, begin, end);
  if (!(scan.sum > 0)) return;
  node.tally.swapped_out[place] += 1 - scan.total[place - begin] / scan.sum;
  const int index = random_->pick(std::span(scan.total).first(end - begin), scan.sum);
  const int entry = scan.draw_state(index, random_->uniform());
  if (begin + index != place || entry != present) adopt(node, begin + index, node.score.entries()[entry]);
}

// Redraws where one group stands on an edge: out of it, in one of its terms, or in a term of its own.
void NodeMoves::regroup(Node& node, int place) {
  const GroupSet group = only(random_->below(node.score.groups()));
  node.model.get_state(place, state_);
  State rest = state_;
  for (GroupSet& term : rest) term &= ~group;
  std::erase(rest, 0);
  if (rest.empty()) return;
  options_.assign(rest.size() + 2, rest);
  for (int t = 0; t < count(rest); ++t) options_[t][t] |= group;
  options_.back().push_back(group);

  trial_ = node.model;
  node.score.remove(trial_, place);
  weights_.clear();
  for (State& option : options_) {
    std::sort(option.begin(), option.end());
    const bool present = option == state_;
    if (!present) option_ = trial_;
    const bool fits = present || node.score.add(option_, place, option);
    weights_.push_back(fits ? node.score.log_evidence(present ? node.model : option_) +
                                  node.score.log_state_prior(option)
                            : kImpossible);
    scanner_.work += 100 + count(option) * (30 + 0.6 * square(count(trial_.terms)));
  }
  const double highest = *std::max_element(weights_.begin(), weights_.end());
  if (highest == kImpossible) return;
  double total = 0;
  for (double& weight : weights_) total += weight = std::exp(weight - highest);
  const State& drawn = options_[random_->pick(weights_, total)];
  if (drawn != state_) adopt(node, place, drawn);
}

void NodeMoves::move_noise(Node& node) {
  const double p = count(node.model.terms);
  scanner_.work += 150 + node.score.groups() * (50 + p * p) + p * (25 + 0.25 * p * p);
  trial_ = node.model;
  // The limits on crowded groups can shut the joint proposal out; a short step of one group still moves.
  const bool joint = random_->chance(0.75);
  double log_ratio = 0;
  if (joint) {
    noise_.centre_on(node.score, node.model);
    noise_.draw(*random_, trial_.log_precision);
    log_ratio -= noise_.log_density(trial_.log_precision);
  } else {
    const int k = random_->below(node.score.groups());
    trial_.log_precision[k] += random_->uniform(-5, 5) / std::sqrt(1 + node.score.dof(k));
  }
  if (!node.score.reweigh(trial_)) return;
  if (joint) {
    noise_.centre_on(node.score, trial_);
    log_ratio += noise_.log_density(node.model.log_precision);
  }
  log_ratio += node.score.log_evidence(trial_) - node.score.log_evidence(node.model);
  if (std::log(random_->uniform()) < log_ratio) std::swap(node.model, trial_);
}

void NodeMoves::tally_model(Node& node) {
  const auto different = [&](const Term& term) {
    const GroupSet compared = node.score.compared(node.score.list().variable(term.parent));
    return (term.groups & compared) != 0 && (term.groups & compared) != compared;
  };
  node.tally.any_differs += std::any_of(node.model.terms.begin(), node.model.terms.end(), different);
  node.tally.capped +=
      count(node.model.terms) >= node.score.most_terms() && node.model.ordinary < node.size();
  ++node.tally.sweeps;
}

}  // namespace deltadag
