#include "deltadag/score/greedy.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace deltadag {
namespace {

// Lets a column that is constant or collinear in one block enter there, to no effect.
constexpr double kRidge = 1e-8;

}  // namespace

BlockScore::BlockScore(const Gram& gram, double log_prior_odds) : ones(gram.groups(), 1) {
  constexpr double kLeastDof = 28;
  std::vector<int> by_size(gram.groups());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::stable_sort(by_size.begin(), by_size.end(), [&](int a, int b) { return gram.dof(a) < gram.dof(b); });
  for (const int k : by_size) {
    if (blocks.empty() || dof.back() >= kLeastDof) {
      blocks.push_back(0);
      dof.push_back(0);
    }
    blocks.back() |= only(k);
    dof.back() += gram.dof(k);
  }
  const double total = std::accumulate(dof.begin(), dof.end(), 0.0);
  // Each further block adds half a chi-square on one degree of freedom to the gain of a null edge.
  edge_cost = 0.5 * std::log(total) + log_prior_odds + 1.25 * (count(blocks) - 1);
  most_parents = static_cast<int>(std::min(*std::min_element(dof.begin(), dof.end()) / 2, 100.0));
}

bool GreedyModel::has(int place) const {
  return std::any_of(parents.begin(), parents.end(), [&](const Term& term) { return term.parent == place; });
}

void Greedy::rescore(GreedyModel& model) const {
  model.score = -score_->edge_cost * count(model.parents);
  for (int b = 0; b < count(model.fits); ++b) {
    model.score -= score_->dof[b] / 2 * std::log(std::max(model.fits[b].rss(), kRidge * score_->dof[b]));
  }
}

template <class Candidates>
void Greedy::reset(Candidates& candidates, GreedyModel& model) const {
  model.parents.clear();
  model.fits.resize(score_->blocks.size());
  for (int b = 0; b < count(model.fits); ++b) {
    double squares = kRidge * score_->dof[b];
    for (GroupSet rest = score_->blocks[b]; rest != 0; rest &= rest - 1) {
      squares += candidates.child_squares(std::countr_zero(rest));
    }
    model.fits[b].reset(squares);
  }
  rescore(model);
}

template <class Candidates>
Greedy::Products Greedy::gather(Candidates& candidates, const GreedyModel& model, int block, int place) {
  with_terms_.assign(model.parents.size(), 0);
  Products products{kRidge * score_->dof[block], 0};
  for (GroupSet rest = score_->blocks[block]; rest != 0; rest &= rest - 1) {
    const int at = std::countr_zero(rest) * candidates.stride() + place;
    for (int t = 0; t < count(with_terms_); ++t)
      with_terms_[t] += candidates.row(model.parents[t].parent)[at];
    products.with_self += candidates.diagonal()[at] * (1 + 2 * kCollinear);
    products.with_child += candidates.child_row()[at];
  }
  return products;
}

template <class Candidates>
double Greedy::gain_of(Candidates& candidates, const GreedyModel& model, int place) {
  if (count(model.parents) >= score_->most_parents) return -INFINITY;
  double gain = -score_->edge_cost;
  for (int b = 0; b < count(model.fits); ++b) {
    const Products products = gather(candidates, model, b, place);
    const auto left = model.fits[b].remainder(with_terms_, products.with_self, products.with_child);
    const double share = left.with_child * left.with_child / (left.with_self * model.fits[b].rss());
    gain -= score_->dof[b] / 2 * std::log(std::clamp(1 - share, kRidge, 1.0));
  }
  return gain;
}

template <class Candidates>
void Greedy::add(Candidates& candidates, GreedyModel& model, int place) {
  for (int b = 0; b < count(model.fits); ++b) {
    Products products = gather(candidates, model, b, place);
    // Every block must take the term, whatever rounding has done to the ridge.
    while (!model.fits[b].add(with_terms_, products.with_self, products.with_child)) products.with_self *= 2;
  }
  model.parents.push_back({place, ~GroupSet{0}});
  rescore(model);
}

void Greedy::remove(GreedyModel& model, int place) const {
  const auto found = std::find(model.parents.begin(), model.parents.end(), Term{place, ~GroupSet{0}});
  for (Regression& fit : model.fits) fit.remove(static_cast<int>(found - model.parents.begin()));
  model.parents.erase(found);
  rescore(model);
}

bool Greedy::shrink(GreedyModel& model, const std::function<bool(int)>& keep) const {
  for (bool shrunk = false;; shrunk = true) {
    int weakest = kNone;
    double least = score_->edge_cost;
    for (int t = 0; t < count(model.parents); ++t) {
      double loss = 0;
      for (int b = 0; b < count(model.fits) && loss < least; ++b) {
        const double ratio = model.fits[b].rss_without(t) / std::max(model.fits[b].rss(), kRidge);
        // log(x) >= 1 - 1/x spares the logarithm for a parent that clearly stays.
        const double bound = score_->dof[b] / 2 * (1 - 1 / ratio);
        loss += bound >= least ? bound : score_->dof[b] / 2 * std::log(ratio);
      }
      if (loss < least && !keep(model.parents[t].parent)) {
        least = loss;
        weakest = model.parents[t].parent;
      }
    }
    if (weakest == kNone) return shrunk;
    remove(model, weakest);
  }
}

template <class Candidates>
std::span<double> Greedy::bound_gains(Candidates& candidates, const GreedyModel& model) {
  const int size = candidates.size();
  bounds_.assign(size, 0);
  if (count(model.parents) >= score_->most_parents) return bounds_;
  stride_ = padded(size);
  explained_.resize(std::max(explained_.size(), model.fits.size() * stride_));
  rows_.clear();
  for (const Term& term : model.parents) rows_.push_back(candidates.row(term.parent));
  for (int b = 0; b < count(model.fits); ++b) {
    const ScanInput input{&model.fits[b],
                          model.parents,
                          score_->ones,
                          rows_.data(),
                          candidates.child_row(),
                          candidates.diagonal(),
                          candidates.stride(),
                          0,
                          size};
    double* explained = &explained_[b * stride_];
    scan_explained(input, score_->blocks[b], kRidge * score_->dof[b], work_, explained);
    const double half_dof = score_->dof[b] / 2;
    for (int place = 0; place < size; ++place) bounds_[place] += half_dof * explained[place];
  }
  for (const Term& term : model.parents) bounds_[term.parent] = 0;
  return bounds_;
}

double Greedy::exact_gain(int place) const {
  double gain = 0;
  for (int b = 0; b < count(score_->dof); ++b)
    gain += score_->dof[b] / 2 * std::log1p(explained_[b * stride_ + place]);
  return gain;
}

template void Greedy::reset(Shortlist&, GreedyModel&) const;
template double Greedy::gain_of(Shortlist&, const GreedyModel&, int);
template void Greedy::add(Shortlist&, GreedyModel&, int);
template std::span<double> Greedy::bound_gains(Shortlist&, const GreedyModel&);

namespace {

std::vector<int> highest_bounds(std::span<const double> bounds, int wanted) {
  std::vector<int> best;
  for (int place = 0; place < count(bounds) && wanted > 0; ++place) {
    if (bounds[place] <= (count(best) < wanted ? 0 : bounds[best.back()])) continue;
    if (count(best) == wanted) best.pop_back();
    best.insert(std::find_if(best.begin(), best.end(), [&](int b) { return bounds[b] < bounds[place]; }),
                place);
  }
  return best;
}

// Adds one parent and returns true, or finishes the selection.
bool select_one(Greedy& greedy, AllCandidates candidates, int child, const SelectionTask& task,
                Selection& selection) {
  greedy.shrink(selection.model, [&](int parent) { return task.required && task.required(parent, child); });
  const std::span<double> bounds = greedy.bound_gains(candidates, selection.model);
  bounds[child] = 0;
  const int best = greedy.best(bounds, [&](int parent) { return task.allowed(parent, child); });
  if (best != Greedy::kNone) {
    const double before = selection.model.score;
    greedy.add(candidates, selection.model, best);
    if (selection.model.score > before + 1e-7) return true;
  }
  selection.runners_up = highest_bounds(bounds, task.runners_up);
  return false;
}

}  // namespace

std::vector<Selection> select_parents(const Gram& gram, const BlockScore& score, const SelectionTask& task,
                                      const std::vector<std::vector<int>>& start, Workers& workers) {
  std::vector<Selection> selections(gram.size());
  const int batches = (gram.size() + GramRows::kBatch - 1) / GramRows::kBatch;
  workers.for_each("Stepwise regressions", batches, [&](int batch) {
    GramRows rows(gram, gram.size());
    Greedy greedy(score);
    std::vector<int> active(std::min(GramRows::kBatch, gram.size() - batch * GramRows::kBatch));
    std::iota(active.begin(), active.end(), batch * GramRows::kBatch);

    std::vector<int> wanted = active;
    for (const int child : active) wanted.insert(wanted.end(), start[child].begin(), start[child].end());
    rows.prefetch(wanted);
    for (const int child : active) {
      AllCandidates candidates(gram, rows, child);
      greedy.reset(candidates, selections[child].model);
      for (const int parent : start[child]) greedy.add(candidates, selections[child].model, parent);
    }
    // The batch moves in step, so that the rows of its new parents are computed together.
    while (!active.empty()) {
      std::erase_if(active, [&](int child) {
        return !select_one(greedy, {gram, rows, child}, child, task, selections[child]);
      });
      wanted.clear();
      for (const int child : active) wanted.push_back(selections[child].model.parents.back().parent);
      rows.prefetch(wanted);
    }
  });
  return selections;
}

}  // namespace deltadag
