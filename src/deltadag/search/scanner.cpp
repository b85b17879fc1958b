#include "deltadag/search/scanner.hpp"

#include <cmath>

namespace deltadag {
namespace {

// The variables that matter in the pooled regression of `child`, if that is exact.
std::vector<int> exact_relation(const Gram& gram, int child, const std::vector<int>& parents) {
  const auto pooled = [&](int i, int j) {
    double sum = 0;
    for (int k = 0; k < gram.groups(); ++k) sum += gram(k, i, j);
    return sum;
  };
  Regression fit;
  fit.reset(pooled(child, child));
  std::vector<double> products;
  for (int t = 0; t < count(parents); ++t) {
    products.clear();
    for (int u = 0; u < t; ++u) products.push_back(pooled(parents[t], parents[u]));
    if (!fit.add(products, pooled(parents[t], parents[t]), pooled(parents[t], child))) return {};
  }
  if (fit.rss() > kExactFit * fit.child_squares()) return {};
  std::vector<int> identity{child};
  for (int t = 0; t < count(parents); ++t) {
    if (fit.rss_without(t) > 2 * kExactFit * fit.child_squares()) identity.push_back(parents[t]);
  }
  return identity;
}

}  // namespace

double Window::opening(const NodeScore& score, const NodeModel& model) const {
  double time = earliest;
  for (const Term& term : model.terms) time = std::max(time, times[score.list().variable(term.parent)]);
  return time;
}

void Scanner::aim(NodeScore& score, const NodeModel& base, const Window& window) {
  score_ = &score;
  base_ = &base;
  window_ = window;
  score.get_offsets(base, offsets_);
  if (window.times) {
    opening_ = window.opening(score, base);
    inverse_width_ = 1 / (window.latest - opening_);
  }
}

const ScanOutput& Scanner::weigh(int begin, int end) {
  Shortlist& list = score_->list();
  const double ordinary = score_->ordinary_odds(*base_);
  odds_.assign(padded(end - begin), 0);
  for (int place = begin; place < end; ++place) {
    const double own = score_->own_odds(place);
    double odds = own == NodeKnowledge::kOrdinary ? ordinary : own;
    if (own == NodeKnowledge::kRequired) odds = 1;
    odds_[place - begin] = window_.times ? odds * open_share(list.variable(place)) : odds;
  }
  rows_.clear();
  for (const Term& term : base_->terms) {
    rows_.push_back(list.row(term.parent));
    if (term.parent >= begin && term.parent < end) odds_[term.parent - begin] = 0;
  }
  return run(list.child_row(), list.diagonal(), list.stride(), begin, end);
}

const ScanOutput& Scanner::weigh_all(const Gram& gram, GramRows& rows, int candidates) {
  const Shortlist& list = score_->list();
  odds_.assign(padded(gram.size()), 0);
  std::fill_n(odds_.begin(), candidates, score_->ordinary_odds(*base_));
  for (const auto& [variable, odds] : score_->knowledge().own_odds) {
    if (variable < candidates) odds_[variable] = std::min(odds, 1.0);
  }
  if (window_.times) {
    for (int variable = 0; variable < candidates; ++variable) odds_[variable] *= open_share(variable);
  }
  odds_[list.child()] = 0;
  rows_.clear();
  for (const Term& term : base_->terms) {
    rows_.push_back(rows.row(list.variable(term.parent)));
    odds_[list.variable(term.parent)] = 0;
  }
  return run(rows.row(list.child()), gram.diagonal(), gram.stride(), 0, candidates);
}

const ScanOutput& Scanner::run(const double* child_row, const double* diagonal, int stride, int begin,
                               int end) {
  const double p = count(base_->terms);
  const double states = count(offsets_);
  const int vectors = (end - begin + kScanPadding - 1) / kScanPadding;
  work += 60 + p * p + vectors * (20 + (states + 2) / 3 * p * (1.5 + 0.25 * p) + states * (12 + 2 * p));
  scan_posterior(
      {&base_->fit, base_->terms, base_->precision, rows_.data(), child_row, diagonal, stride, begin, end},
      {score_->dof(), score_->training(), score_->moment(), offsets_.data(), odds_.data()}, output_);
  return output_;
}

std::vector<int> Scanner::identity(const Gram& gram, std::span<const int> variables) const {
  const Shortlist& list = score_->list();
  std::vector<int> parents;
  for (int t = 0; t < count(base_->terms); ++t) {
    if (base_->leads(t)) parents.push_back(list.variable(base_->terms[t].parent));
  }
  parents.push_back(0);
  for (const int variable : variables) {
    if (variable == list.child()) continue;
    parents.back() = variable;
    std::vector<int> found = exact_relation(gram, list.child(), parents);
    if (!found.empty()) return found;
  }
  return {};
}

}  // namespace deltadag
