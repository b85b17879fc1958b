#include "deltadag/search/reversal.hpp"

#include <algorithm>
#include <cmath>

#include "deltadag/base/distributions.hpp"

namespace deltadag {
namespace {

struct Interval {
  double from;
  double to;
};

// The pairs of times with the first in one interval, the second in another, and the first earlier. The
// first time's density is flat until the second interval opens, and then falls linearly.
class TimePairs {
 public:
  TimePairs(Interval first, Interval second)
      : second_(second),
        start_(first.from),
        end_(std::min(first.to, second.to)),
        bend_(std::max(start_, std::min(end_, second.from))) {}

  double area() const { return end_ > start_ && second_.to > second_.from ? flat_area() + sloped_area() : 0; }

  std::pair<double, double> draw(Random& random) const {
    const double first =
        random.chance(flat_area() / area())
            ? random.uniform(start_, bend_)
            : second_.to - std::sqrt(random.uniform(square(second_.to - end_), square(second_.to - bend_)));
    return {first, random.uniform(std::max(first, second_.from), second_.to)};
  }

 private:
  double flat_area() const { return (bend_ - start_) * (second_.to - second_.from); }
  double sloped_area() const { return (square(second_.to - bend_) - square(second_.to - end_)) / 2; }

  Interval second_;
  double start_;
  double end_;
  double bend_;
};

// The times open to one end, given its parents other than the edge's.
Interval open_times(const Reversal::End& end, const NodeModel& model, int edge_place) {
  double from = end.window.earliest;
  for (const Term& term : model.terms) {
    if (term.parent != edge_place)
      from = std::max(from, end.window.times[end.node->score.list().variable(term.parent)]);
  }
  return {from, end.window.latest};
}

}  // namespace

// False where the move cannot deal this parent: the two ends have it in different states that are to stay, or
// one has it in a state that cannot be redrawn. That holds after the move too, which makes it reversible.
bool Reversal::take_states(Dealt& dealt) {
  if (dealt.state == count(states_)) states_.emplace_back();
  State& common = states_[dealt.state];
  common.clear();
  for (int end = 0; end < 2; ++end) {
    if (!dealt.before[end]) continue;
    ends_[end].node->model.get_state(dealt.place[end], state_);
    if (redrawn_ == Redrawn::all) {
      dealt.entry[end] = score(end).entry_of(state_);
      if (dealt.entry[end] < 0) return false;
    } else if (!common.empty() && common != state_) {
      return false;
    }
    common = redrawn_ == Redrawn::all ? apart_ : state_;
  }
  return true;
}

// A parent that an end cannot take stays where it is.
bool Reversal::gather_dealt() {
  dealt_.clear();
  for (int end = 0; end < 2; ++end) {
    const NodeModel& model = ends_[end].node->model;
    const NodeModel& other_model = ends_[1 - end].node->model;
    for (int t = 0; t < count(model.terms); ++t) {
      const int place = model.terms[t].parent;
      if (place == edge_place_[end] || !model.leads(t)) continue;
      const int variable = score(end).list().variable(place);
      if (ends_[0].window.times[variable] >= ends_[0].window.latest) return false;
      const int other_place = score(1 - end).list().place_of(variable);
      if (other_place == Shortlist::kNotListed || !score(end).is_ordinary(place) ||
          !score(1 - end).is_ordinary(other_place)) {
        continue;
      }
      const bool in_both = other_model.has(other_place);
      if (in_both && end == 1) continue;
      Dealt dealt{};
      dealt.state = count(dealt_);
      dealt.place[end] = place;
      dealt.place[1 - end] = other_place;
      dealt.before[end] = true;
      dealt.before[1 - end] = in_both;
      if (take_states(dealt)) dealt_.push_back(dealt);
    }
  }
  // The way back must deal in the same order.
  std::sort(dealt_.begin(), dealt_.end(),
            [](const Dealt& a, const Dealt& b) { return a.place[0] < b.place[0]; });
  return true;
}

// A rough posterior ratio is enough for a proposal.
double Reversal::odds_to_drop(int end, const NodeModel& model, const Dealt& dealt) {
  const NodeScore& node = score(end);
  const double width = node.dof() / node.training();
  const double noise = model.fit.rss() / (node.dof() - model.fit.size());
  double gain = node.log_state_prior(states_[dealt.state]);
  double factor = node.ordinary_odds(model);
  for (int t = 0; t < count(model.terms); ++t) {
    if (model.terms[t].parent != dealt.place[end]) continue;
    const double t_squared = (model.fit.rss_without(t) - model.fit.rss()) / noise;
    gain += t_squared / 2;
    factor /= std::sqrt(width);
    for (int power = 0; power < node.moment(); ++power) factor *= (1 + t_squared) / (width + t_squared);
  }
  return std::clamp(std::exp(-gain) / factor, 1e-6, 300.0);
}

// From models that hold every dealt parent: draws, or replays, which end drops which.
double Reversal::deal(Models& models, Sides to, bool draw) {
  double probability = 1;
  for (Dealt& dealt : dealt_) {
    const std::array weights{odds_to_drop(0, models[0], dealt), odds_to_drop(1, models[1], dealt), 1.0};
    const double total = weights[0] + weights[1] + weights[2];
    std::array<bool, 2>& kept = dealt.*to;
    if (draw) {
      const int dropper = random_->pick(weights, total);
      kept = {dropper != 0, dropper != 1};
    }
    const int dropper = kept[0] ? 1 + kept[1] : 0;
    probability *= weights[dropper] / total;
    if (dropper < 2) score(dropper).remove(models[dropper], dealt.place[dropper]);
  }
  return probability;
}

// Draws a parent's state given the other parents, or replays its `former` one.
double Reversal::choose_state(NodeModel& model, int end, int place, int former, bool draw) {
  score(end).remove(model, place);
  scanner_.aim(score(end), model);
  const ScanOutput& scan = scanner_.weigh(place, place + 1);
  if (!(scan.total[0] > 0)) return 0;
  const int entry = draw ? scan.draw_state(0, random_->uniform()) : former;
  const double probability = scan.by_state[entry * scan.stride] / scan.total[0];
  return score(end).add(model, place, score(end).entries()[entry]) ? probability : 0;
}

// Turns the edge towards `new_child`, and returns the probability of the choices made, or 0.
double Reversal::turn(Models& models, int new_child, Sides from, Sides to, bool draw) {
  const bool all = redrawn_ == Redrawn::all;
  score(1 - new_child).remove(models[1 - new_child], edge_place_[1 - new_child]);
  const State& kept_or_shared = redrawn_ == Redrawn::none ? edge_state_ : score(0).entries().front();
  if (!score(new_child).add(models[new_child], edge_place_[new_child], all ? apart_ : kept_or_shared))
    return 0;
  for (int end = 0; end < 2; ++end) {
    for (const Dealt& dealt : dealt_) {
      if ((dealt.*from)[end] && !all) continue;
      if ((dealt.*from)[end]) score(end).remove(models[end], dealt.place[end]);
      if (!score(end).add(models[end], dealt.place[end], states_[dealt.state])) return 0;
    }
    if (models[end].fit.size() > score(end).dof() - 1 || !(models[end].fit.rss() > 0)) return 0;
    scanner_.work +=
        150 + count(dealt_) * (all ? count(apart_) : 1) * (70 + 0.5 * square(models[end].fit.size()));
  }
  double probability = deal(models, to, draw);
  if (redrawn_ == Redrawn::none) return probability;
  probability *= choose_state(models[new_child], new_child, edge_place_[new_child],
                              score(0).entry_of(edge_state_), draw);
  for (int end = 0; end < 2 && all; ++end) {
    for (const Dealt& dealt : dealt_) {
      if ((dealt.*to)[end] && probability > 0)
        probability *= choose_state(models[end], end, dealt.place[end], dealt.entry[end], draw);
    }
  }
  return probability;
}

double Reversal::noise_density(int end, const NodeModel& around, const std::vector<double>& log_precision) {
  noise_.centre_on(score(end), around);
  return noise_.log_density(log_precision);
}

bool Reversal::attempt(const End& parent, const End& child, Random& random, std::vector<double>& times) {
  ends_ = {parent, child};
  random_ = &random;
  edge_place_ = {score(0).list().place_of(child.node->child()),
                 score(1).list().place_of(parent.node->child())};
  scanner_.work += 100;
  if (edge_place_[0] == Shortlist::kNotListed || score(0).own_odds(edge_place_[0]) == 0 ||
      score(1).own_odds(edge_place_[1]) == NodeKnowledge::kRequired ||
      child.window.earliest >= parent.window.latest) {
    return false;
  }
  const std::array<const NodeModel*, 2> present{&parent.node->model, &child.node->model};
  present[1]->get_state(edge_place_[1], edge_state_);
  const double kind = score(0).groups() > 1 ? random.uniform() : 1;
  // Redrawing all states is slow, and pays most among few variables.
  redrawn_ = kind < std::clamp(5.0 / count(times), 0.04, 0.3) ? Redrawn::all : Redrawn::edge;
  if (kind > 0.55 || score(0).entry_of(edge_state_) < 0) redrawn_ = Redrawn::none;
  const bool redraw_noise = score(0).groups() > 1 && (redrawn_ == Redrawn::all || random.chance(0.4));
  while (count(apart_) < score(0).groups()) apart_.push_back(only(count(apart_)));
  if (!gather_dealt()) return false;

  for (int end = 0; end < 2; ++end) forward_[end] = *present[end];
  const double forward = turn(forward_, 0, &Dealt::before, &Dealt::after, true);
  if (!(forward > 0)) return false;
  const TimePairs old_times(open_times(parent, *present[0], edge_place_[0]),
                            open_times(child, *present[1], edge_place_[1]));
  const TimePairs new_times(open_times(child, forward_[1], edge_place_[1]),
                            open_times(parent, forward_[0], edge_place_[0]));
  if (!(new_times.area() > 0)) return false;

  double margin = std::log(new_times.area() / old_times.area() / forward / random.uniform());
  for (int end = 0; end < 2; ++end) {
    if (redraw_noise) {
      noise_.centre_on(score(end), forward_[end]);
      noise_.draw(random, forward_[end].log_precision);
      margin -= noise_.log_density(forward_[end].log_precision);
      if (!score(end).reweigh(forward_[end])) return false;
      scanner_.work += 200 + std::pow(forward_[end].fit.size() + 2, 3) / 3;
    }
    margin += score(end).log_posterior(forward_[end]) - score(end).log_posterior(*present[end]);
  }
  // What remains, the way back, can only lower the margin.
  if (!(margin > 0)) return false;

  backward_ = forward_;
  margin += std::log(turn(backward_, 1, &Dealt::after, &Dealt::before, false));
  for (int end = 0; end < 2 && redraw_noise && margin > 0; ++end) {
    backward_[end] = *present[end];
    backward_[end].log_precision = forward_[end].log_precision;
    if (!score(end).reweigh(backward_[end])) return false;
    margin += noise_density(end, backward_[end], present[end]->log_precision);
  }
  if (!(margin > 0)) return false;

  const auto [first, second] = new_times.draw(random);
  times[child.node->child()] = first;
  times[parent.node->child()] = second;
  std::swap(parent.node->model, forward_[0]);
  std::swap(child.node->model, forward_[1]);
  return true;
}

}  // namespace deltadag
