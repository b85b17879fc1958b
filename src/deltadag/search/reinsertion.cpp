#include "deltadag/search/reinsertion.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace deltadag {
namespace {

constexpr double kTie = 1e-5;
constexpr double kLeastGap = 1e-11;
constexpr int kNoNeighbour = -1;

}  // namespace

Reinsertion::Reinsertion(const Gram& gram, const BlockScore& score, const Directions& directions,
                         Timeline& timeline, const Adjacency& neighbours, const Adjacency& parents,
                         Random& random)
    : directions_(&directions),
      timeline_(&timeline),
      random_(&random),
      greedy_(score),
      models_(gram.size()),
      mirror_(gram.size()),
      allowed_(gram.size()),
      queued_(gram.size()),
      remembered_(gram.size()) {
  for (int node = 0; node < gram.size(); ++node) {
    Shortlist& list = lists_.emplace_back(gram, node);
    list.assign(neighbours[node]);
    greedy_.reset(list, models_[node]);
    for (const int parent : parents[node]) greedy_.add(list, models_[node], list.place_of(parent));
    score_ += models_[node].score;
  }
  for (int node = 0; node < gram.size(); ++node) {
    for (const int other : neighbours[node]) {
      mirror_[node].push_back(lists_[other].place_of(node));
      allowed_[node].push_back(directions.allows(other, node));
    }
  }
}

Adjacency Reinsertion::parents() const {
  Adjacency parents(models_.size());
  for (int node = 0; node < count(models_); ++node) {
    for (const Term& term : models_[node].parents)
      parents[node].push_back(lists_[node].variable(term.parent));
  }
  return parents;
}

void Reinsertion::polish(int child, GreedyModel& model) {
  Shortlist& list = lists_[child];
  const std::vector<double>& times = timeline_->times;
  const auto required = [&](int place) { return directions_->is_required(list.variable(place), child); };
  const auto allowed = [&](int place) {
    return times[list.variable(place)] < times[child] && allowed_[child][place];
  };
  for (;;) {
    const double p = count(model.parents);
    work_ += count(model.fits) * (100 + p * p + list.size() * (2 + p * p / 30));
    const int best = greedy_.best(greedy_.bound_gains(list, model), allowed);
    const double before = model.score;
    if (best != Greedy::kNone) greedy_.add(list, model, best);
    if (model.score <= before && !greedy_.shrink(model, required)) return;
    if (model.score <= before) return;
  }
}

bool Reinsertion::gain_parent(int child, int place, const GreedyModel& before, GreedyModel& after) {
  if (!allowed_[child][place] || greedy_.gain_of(lists_[child], before, place) <= 0) return false;
  after = before;
  greedy_.add(lists_[child], after, place);
  polish(child, after);
  return true;
}

// Tries the node past each neighbour in one direction (+1 is later), as far as the neighbour at `until` or
// as knowledge lets it go. Returns the number of stops, and changes nothing.
int Reinsertion::walk(int node, int direction, int until, std::vector<Stop>& stops) {
  std::vector<double>& times = timeline_->times;
  const Shortlist& list = lists_[node];
  const double start = times[node];
  const double limit = direction > 0 ? timeline_->latest[node] : timeline_->earliest[node];
  const auto ahead = [&](int place) { return direction * times[list.variable(place)]; };
  path_.clear();
  for (int place = 0; place < list.size(); ++place) {
    if (ahead(place) > direction * start && ahead(place) < direction * limit) path_.push_back(place);
  }
  std::sort(path_.begin(), path_.end(), [&](int a, int b) { return ahead(a) < ahead(b); });
  if (stops.size() < path_.size()) stops.resize(path_.size());

  const GreedyModel* own = &models_[node];
  double others_gain = 0;
  int made = 0;
  for (const int place : path_) {
    const int other = list.variable(place);
    if (direction > 0 ? directions_->is_required(node, other) : directions_->is_required(other, node)) break;
    Stop& stop = stops[made++];
    stop.neighbour = other;
    stop.from = times[other];
    stop.to = made < count(path_) ? times[list.variable(path_[made])] : limit;
    times[node] = (stop.from + stop.to) / 2;
    work_ += count(own->fits) * (40 + 4 * count(own->parents));

    const auto lose_parent = [&](int child, int gone, const GreedyModel& before, GreedyModel& after) {
      if (!before.has(gone)) return false;
      after = before;
      greedy_.remove(after, gone);
      polish(child, after);
      return true;
    };
    const int mirrored = mirror_[node][place];
    const bool own_changes = direction > 0 ? gain_parent(node, place, *own, stop.own_model)
                                           : lose_parent(node, place, *own, stop.own_model);
    stop.neighbour_changes = direction > 0
                                 ? lose_parent(other, mirrored, models_[other], stop.neighbour_model)
                                 : gain_parent(other, mirrored, models_[other], stop.neighbour_model);
    if (own_changes) own = &stop.own_model;
    if (stop.neighbour_changes) others_gain += stop.neighbour_model.score - models_[other].score;
    stop.own = own;
    stop.gain = std::abs(stop.to - stop.from) > kLeastGap ? others_gain + own->score - models_[node].score
                                                          : -INFINITY;
    if (place == until) break;
  }
  times[node] = start;
  return made;
}

void Reinsertion::remember(int node) {
  if (remembered_[node]) return;
  remembered_[node] = true;
  if (undone_ == count(undo_)) undo_.emplace_back();
  Undo& undo = undo_[undone_++];
  undo.node = node;
  undo.time = timeline_->times[node];
  undo.model = models_[node];
}

void Reinsertion::wake(int node) {
  if (queued_[node]) return;
  queued_[node] = true;
  queue_.push_back(node);
}

void Reinsertion::move(int node, const std::vector<Stop>& stops, int last) {
  const Stop& destination = stops[last];
  // A move that only turns edges round within an equivalence class wakes others now and then, so that
  // the search crosses plateaus but still ends.
  const bool waking = std::abs(destination.gain) > kTie || random_->chance(0.3);
  const auto replace = [&](int child, const GreedyModel& model) {
    remember(child);
    if (&model == &models_[child]) return;
    if (waking) {
      if (child != node) wake(child);
      for (const GreedyModel* version : {&std::as_const(models_[child]), &model}) {
        for (const Term& term : version->parents) {
          if (lists_[child].variable(term.parent) != node) wake(lists_[child].variable(term.parent));
        }
      }
    }
    models_[child] = model;
  };
  for (int i = 0; i <= last; ++i) {
    if (stops[i].neighbour_changes) replace(stops[i].neighbour, stops[i].neighbour_model);
  }
  replace(node, *destination.own);
  timeline_->times[node] =
      destination.from + (destination.to - destination.from) * random_->uniform(0.1, 0.9);
  score_ += destination.gain;
}

void Reinsertion::reinsert(int node) {
  const std::vector<Stop>* best_stops = nullptr;
  int best = 0;
  double best_gain = 0;
  int ties = 1;
  for (const int direction : {-1, 1}) {
    std::vector<Stop>& stops = direction < 0 ? earlier_ : later_;
    const int made = walk(node, direction, kNoNeighbour, stops);
    for (int i = 0; i < made; ++i) {
      if (stops[i].gain < best_gain - kTie) continue;
      if (stops[i].gain > best_gain + kTie) {
        best_gain = stops[i].gain;
        ties = 0;
      }
      if (random_->below(++ties) == 0) {
        best_stops = &stops;
        best = i;
      }
    }
  }
  if (best_stops) move(node, *best_stops, best);
}

void Reinsertion::descend() {
  for (int left = 30 * count(models_); !queue_.empty(); --left) {
    const int node = queue_.front();
    queue_.pop_front();
    queued_[node] = false;
    if (left > 0) reinsert(node);
  }
}

void Reinsertion::descend_from_all() {
  std::vector<int> nodes(models_.size());
  std::iota(nodes.begin(), nodes.end(), 0);
  random_->shuffle(nodes);
  for (const int node : nodes) wake(node);
  descend();
}

void Reinsertion::kick(int node) {
  if (models_[node].parents.empty()) return;
  for (int i = 0; i < undone_; ++i) remembered_[undo_[i].node] = false;
  undone_ = 0;
  const double before = score_;

  // Either the node goes before one of its parents, or that parent goes after it.
  const int place = models_[node].parents[random_->below(count(models_[node].parents))].parent;
  const bool earlier = random_->chance(0.5);
  const int mover = earlier ? node : lists_[node].variable(place);
  const int made = walk(mover, earlier ? -1 : 1, earlier ? place : mirror_[node][place], earlier_);
  if (made == 0 || !std::isfinite(earlier_[made - 1].gain)) return;
  move(mover, earlier_, made - 1);
  wake(mover);
  descend();

  if (score_ >= before - kTie) return;
  for (int i = 0; i < undone_; ++i) {
    timeline_->times[undo_[i].node] = undo_[i].time;
    std::swap(models_[undo_[i].node], undo_[i].model);
  }
  score_ = before;
}

}  // namespace deltadag
