#include "deltadag/score/node_score.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "deltadag/base/distributions.hpp"

namespace deltadag {
namespace {

constexpr double kRowsPerTerm = 2.5;
constexpr int kTermLimit = 200;
constexpr double kWidestLogPrecision = 9;

}  // namespace

void NodeModel::get_state(int place, State& state) const {
  state.clear();
  for (const Term& term : terms) {
    if (term.parent == place) state.push_back(term.groups);
  }
  if (state.size() > 1) std::sort(state.begin(), state.end());
}

double NodeKnowledge::odds_of(int variable) const {
  const auto found = std::lower_bound(own_odds.begin(), own_odds.end(), std::pair(variable, kOrdinary));
  return found != own_odds.end() && found->first == variable ? found->second : kOrdinary;
}

NodeScore::NodeScore(const Gram& gram, int child, int moment, NodeKnowledge knowledge, const Priors& priors)
    : gram_(&gram),
      list_(gram, child),
      knowledge_(std::move(knowledge)),
      moment_(moment),
      free_(knowledge_.intervened),
      entries_(entry_states(gram.groups())) {
  std::sort(knowledge_.own_odds.begin(), knowledge_.own_odds.end());
  priors_ = &priors;
  temper(1);
}

void NodeScore::temper(double share) {
  dof_.clear();
  size_scores_.clear();
  total_dof_ = 0;
  double least_dof = INFINITY;
  for (int k = 0; k < gram_->groups(); ++k) {
    const bool silent = has(gram_->silent(list_.child()), k);
    dof_.push_back(silent ? 0 : share * gram_->dof(k));
    total_dof_ += dof_.back();
    if (!silent) least_dof = std::min(least_dof, dof_.back());
  }
  const auto required = std::count_if(knowledge_.own_odds.begin(), knowledge_.own_odds.end(),
                                      [](const auto& own) { return own.second == NodeKnowledge::kRequired; });
  // With no more rows than the training sample, the data say nothing.
  const double room =
      total_dof_ > 2 * moment_ + 1 ? std::min<double>(kTermLimit, total_dof_ / kRowsPerTerm) : 0;
  most_terms_ = static_cast<int>(std::min(room + static_cast<double>(required), total_dof_ - 2));
  surely_few_terms_ = static_cast<int>(std::min<double>(most_terms_, least_dof / kRowsPerTerm));
  set_priors(*priors_);
}

void NodeScore::set_priors(const Priors& priors) {
  priors_ = &priors;
  const double training = std::max(2.0 * moment_ + 1, std::min(priors.training(moment_), total_dof_ / 4));
  if (std::exchange(training_, training) != training) size_scores_.clear();
  entry_priors_.clear();
  for (const State& state : entries_) entry_priors_.push_back(log_state_prior(state));
}

void NodeScore::relist(std::vector<int> variables, NodeModel& model) {
  for (Term& term : model.terms) term.parent = list_.variable(term.parent);
  list_.assign(std::move(variables));
  for (Term& term : model.terms) term.parent = list_.place_of(term.parent);
  own_odds_.clear();
  for (const int variable : list_.variables()) own_odds_.push_back(knowledge_.odds_of(variable));
}

double NodeScore::ordinary_odds(const NodeModel& model) const {
  return priors_->odds(std::min(model.ordinary, knowledge_.candidates - 1), knowledge_.candidates);
}

GroupSet NodeScore::compared(int variable) const {
  return all_of(groups()) & ~(free_ | gram_->silent(variable, list_.child()));
}

int NodeScore::entry_of(const State& state) const {
  const auto found = std::find(entries_.begin(), entries_.end(), state);
  return found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
}

NodeModel NodeScore::empty_model() {
  NodeModel model;
  model.log_precision.assign(groups(), 0);
  reweigh(model);
  return model;
}

bool NodeScore::add_term(NodeModel& model, int terms, const Term& term) {
  const Shortlist::Products products = list_.products(term.parent);
  const auto weighted = [&](GroupSet groups, const auto& product_in) {
    double sum = 0;
    for (; groups != 0; groups &= groups - 1)
      sum += model.precision[std::countr_zero(groups)] * product_in(std::countr_zero(groups));
    return sum;
  };
  const auto with = [&](const Term& other) {
    return weighted(term.groups & other.groups, [&](int k) { return products.with(other.parent, k); });
  };
  products_.resize(terms);
  for (int t = 0; t < terms; ++t) products_[t] = with(model.terms[t]);
  return model.fit.add(products_, with(term),
                       weighted(term.groups, [&](int k) { return products.with_child(k); }));
}

bool NodeScore::add(NodeModel& model, int place, const State& state) {
  model.ordinary += is_ordinary(place);
  ++model.updates;
  for (const GroupSet groups : state) {
    if (!add_term(model, count(model.terms), {place, groups})) return false;
    model.terms.push_back({place, groups});
  }
  return true;
}

void NodeScore::remove(NodeModel& model, int place) const {
  model.ordinary -= is_ordinary(place);
  ++model.updates;
  for (int t = count(model.terms) - 1; t >= 0; --t) {
    if (model.terms[t].parent != place) continue;
    model.fit.remove(t);
    model.terms.erase(model.terms.begin() + t);
  }
}

bool NodeScore::refit(NodeModel& model) {
  double squares = 0;
  for (int k = 0; k < groups(); ++k) squares += model.precision[k] * list_.child_squares(k);
  model.fit.reset(squares);
  model.updates = 0;
  for (int t = 0; t < count(model.terms); ++t) {
    if (!add_term(model, t, model.terms[t])) return false;
  }
  return true;
}

bool NodeScore::reweigh(NodeModel& model) {
  // Only ratios of precisions matter; they are kept centred.
  double sum = 0;
  double active = 0;
  for (int k = 0; k < groups(); ++k) {
    sum += dof_[k] > 0 ? model.log_precision[k] : 0;
    active += dof_[k] > 0;
  }
  model.precision.resize(groups());
  for (int k = 0; k < groups(); ++k) {
    model.log_precision[k] = dof_[k] > 0 ? model.log_precision[k] - sum / active : 0;
    if (std::abs(model.log_precision[k]) > kWidestLogPrecision) return false;
    model.precision[k] = dof_[k] > 0 ? std::exp(model.log_precision[k]) : 0;
  }
  return refit(model);
}

void NodeScore::extend_size_scores(int terms) {
  for (int p = count(size_scores_); p <= terms; ++p) {
    size_scores_.push_back(log_gamma((total_dof_ + p) / 2) - log_gamma((training_ + p) / 2) +
                           p * std::log(training_ / total_dof_));
  }
}

double NodeScore::score(const NodeModel& model) {
  double log_precisions = 0;
  for (int k = 0; k < groups(); ++k) log_precisions += dof_[k] * model.log_precision[k];
  return size_score(model.fit.size()) - (total_dof_ - training_) / 2 * std::log(model.fit.rss()) +
         (1 - training_ / total_dof_) / 2 * log_precisions +
         moment_ * std::log(moment_ratio(model.fit, total_dof_, training_, moment_));
}

bool NodeScore::within_limits(const NodeModel& model, const State& added) const {
  const int terms = count(model.terms) + count(added);
  if (terms <= surely_few_terms_) return true;
  if (terms > most_terms_) return false;
  double log_precisions = 0;
  for (int k = 0; k < groups(); ++k) log_precisions += dof_[k] * model.log_precision[k];
  for (int k = 0; k < groups(); ++k) {
    if (dof_[k] == 0 || dof_[k] == total_dof_) continue;
    int own = 0;
    int touching = 0;
    const auto tally = [&](GroupSet term) {
      own += term == only(k);
      touching += has(term, k);
    };
    for (const Term& term : model.terms) tally(term.groups);
    for (const GroupSet term : added) tally(term);
    if (own > dof_[k] / kRowsPerTerm) return false;
    // A huge precision could fit a crowded group exactly, so it may be at most twice the others'.
    const double others = (log_precisions - dof_[k] * model.log_precision[k]) / (total_dof_ - dof_[k]);
    if (2 * touching > dof_[k] && model.log_precision[k] > others + std::numbers::ln2) return false;
  }
  return true;
}

double NodeScore::log_evidence(const NodeModel& model) {
  if (!within_limits(model, {}) || !(model.fit.rss() > kExactFit * model.fit.child_squares()))
    return kImpossible;
  if (groups() == 1) return score(model);
  double tails = 1;
  const double steepness = 1 / (3 * square(noise_scale()));
  for (const double distance : model.log_precision) tails *= 1 + steepness * square(distance);
  return score(model) - 2 * std::log(tails);
}

double NodeScore::log_posterior(const NodeModel& model) {
  double log_prior = 0;
  double odds = 1;
  int ordinary = 0;
  for (int t = 0; t < count(model.terms); ++t) {
    if (!model.leads(t)) continue;
    const int place = model.terms[t].parent;
    if (is_ordinary(place)) {
      odds *= priors_->odds(ordinary++, knowledge_.candidates);
    } else if (own_odds_[place] != NodeKnowledge::kRequired) {
      odds *= own_odds_[place];
    }
    if (odds < 1e-100) log_prior += std::log(std::exchange(odds, 1));
    model.get_state(place, state_);
    log_prior += log_state_prior(state_);
  }
  return log_evidence(model) + log_prior + std::log(odds);
}

void NodeScore::get_offsets(const NodeModel& model, std::vector<double>& offsets) {
  const int p = count(model.terms);
  offsets.resize(entries_.size());
  for (int s = 0; s < count(entries_); ++s) {
    offsets[s] = within_limits(model, entries_[s])
                     ? entry_priors_[s] + size_score(p + count(entries_[s])) - size_score(p)
                     : kImpossible;
  }
}

double NodeScore::group_rss(const NodeModel& model, int group) {
  const auto slopes = model.fit.coefficients();
  double rss = list_.child_squares(group);
  for (int t = 0; t < count(slopes); ++t) {
    if (!has(model.terms[t].groups, group)) continue;
    const Shortlist::Products products = list_.products(model.terms[t].parent);
    double fitted = 0;
    for (int u = 0; u < count(slopes); ++u) {
      if (has(model.terms[u].groups, group))
        fitted += slopes[u] * products.with(model.terms[u].parent, group);
    }
    rss += slopes[t] * (fitted - 2 * products.with_child(group));
  }
  return std::max(rss, kExactFit * list_.child_squares(group));
}

}  // namespace deltadag
