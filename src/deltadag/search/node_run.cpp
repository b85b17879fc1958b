#include "deltadag/search/node_run.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "deltadag/base/distributions.hpp"
#include "deltadag/search/enumerate.hpp"

namespace deltadag {
namespace {

constexpr int kListAllUpTo = 16;
constexpr int kLongestList = 1024;
constexpr int kMostFromAScan = 48;
constexpr int kLeastSurveys = 2;
constexpr int kSweepsBeforeFocus = 96;
constexpr int kAllSwaps = 1000;
constexpr double kOverrun = 4;

}  // namespace

NodeRun::NodeRun(const Gram& gram, int child, NodeKnowledge knowledge, const Priors& priors,
                 const SamplerOptions& options)
    : node_(gram, child, options.moment, std::move(knowledge), priors),
      options_(&options),
      random_(Random(options.seed).stream("node").stream(child)) {
  if (child > kListAllUpTo) return;
  std::vector<int> all(child);
  std::iota(all.begin(), all.end(), 0);
  node_.extend(all);
}

// Returns the probability that the shortlist lacked.
double NodeRun::widen(Survey& survey, bool tallied) {
  const int candidates = node_.child();
  surveys_ += tallied;
  if (node_.size() == candidates) return 0;
  Tally& tally = node_.tally;
  if (tallied) surveyed_.resize(static_cast<std::size_t>(tally.states) * candidates);
  const double before = survey.work();
  const int listed = node_.size();
  const Survey::Findings found = survey.run(node_, candidates, {}, listed < kLongestList ? kMostFromAScan : 1,
                                            tallied ? &surveyed_ : nullptr);
  survey_work_ = survey.work() - before;
  work_ += survey_work_;
  node_.extend(found.variables);
  // For the sweeps that a newcomer missed, the surveys stand in.
  for (int place = listed; tallied && place < node_.size(); ++place) {
    for (int s = 0; s < tally.states; ++s) {
      tally.entries[place * tally.states + s] =
          tally.sweeps * surveyed_[s * candidates + node_.score.list().variable(place)] / surveys_;
    }
  }
  return found.probability;
}

void NodeRun::run_sweeps(NodeMoves& moves, int sweeps) {
  const double before = moves.work();
  for (int sweep = 0; sweep < sweeps; ++sweep) moves.sweep(node_, random_, {}, kAllSwaps);
  work_ += moves.work() - before + sweeps;
}

void NodeRun::explore(Survey* survey, NodeMoves& moves, int sweeps) {
  if (survey) widen(*survey, false);
  run_sweeps(moves, 1);
  node_.tally.restart(node_.size());
  run_sweeps(moves, sweeps);
  work_ = 0;
}

void NodeRun::restart() {
  node_.tally.restart(node_.size());
  batches_ = BatchMeans(focused_ ? NodeMoves::kDeepPeriod : 2);
}

// A hard node is worth sorting, so that most sweeps spare what is certain and what is improbable.
void NodeRun::focus() {
  const Tally& tally = node_.tally;
  std::vector<double> rank(node_.size());
  int settled = 0;
  int head = 0;
  for (int place = 0; place < node_.size(); ++place) {
    const double present = tally.present(place) / tally.sweeps;
    const bool certain = present > 0.995 && tally.swapped_out[place] < 0.002 * tally.sweeps;
    rank[place] = present + certain;
    settled += certain;
    head += present > 0.004;
  }
  std::vector<int> places(node_.size());
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return rank[a] > rank[b]; });
  for (int& place : places) place = node_.score.list().variable(place);
  head = std::min(node_.size(), settled + padded(head - settled) - kScanPadding);
  node_.rearrange(std::move(places), settled, head);
  focused_ = true;
  restart();
}

Errors NodeRun::errors() const {
  const Tally& tally = node_.tally;
  Errors errors;
  for (int place = 0; place < node_.size(); ++place) {
    const double present = tally.present(place) / tally.sweeps;
    // The batches cannot show a swap that is possible but has not happened yet.
    const double swap = std::min(1.0, tally.swapped_out[place] / tally.sweeps);
    const double unseen = std::sqrt(swap * std::max(0.0, present - swap) / tally.sweeps);
    errors.add(present, std::max(unseen, batches_.error(2 * place)));
    if (tally.states > 1)
      errors.add(present - tally.shared(place) / tally.sweeps, batches_.error(2 * place + 1));
  }
  return errors;
}

bool NodeRun::step(Survey& survey, NodeMoves& moves, double budget) {
  if (options_->enumerate && node_.score.dof() > 0 && has_few_models(node_.score.groups(), node_.child())) {
    run_sweeps(moves, 2);  // meets any exact fit
    enumerate_models(node_);
    return false;
  }
  if (!warm_) {
    const double lacked = widen(survey, false);
    run_sweeps(moves, 6);
    warm_ = ++warm_ups_ >= 2 && (lacked < 0.1 || work_ > budget / 4 || warm_ups_ >= 20);
    restart();
    return true;
  }

  widen(survey, true);
  const double work_at_survey = work_;
  const double sweeps_at_survey = node_.tally.sweeps;
  for (;;) {
    run_sweeps(moves, batches_.length());
    std::vector<double> totals;
    totals.reserve(2 * static_cast<std::size_t>(node_.size()));
    for (int place = 0; place < node_.size(); ++place) {
      const double present = node_.tally.present(place);
      totals.insert(totals.end(), {present, present - node_.tally.shared(place)});
    }
    batches_.add(std::move(totals));

    if (batches_.has_enough()) {
      const double error = errors().largest;
      // A node may overrun its budget if that is likely to reach the target.
      const bool in_reach = work_ * square(error / options_->mc_error) < kOverrun * budget;
      if (error <= options_->mc_error || (work_ > budget && !in_reach)) return surveys_ < kLeastSurveys;
      if (!focused_ && node_.tally.sweeps >= kSweepsBeforeFocus && error > 1.5 * options_->mc_error &&
          work_ < budget / 3) {
        focus();
        return true;
      }
    }
    const bool survey_due = work_ - work_at_survey > 8 * survey_work_ || surveys_ < kLeastSurveys;
    if (survey_due && node_.tally.sweeps >= 1.25 * sweeps_at_survey + 20) return true;
  }
}

Estimate NodeRun::finish() {
  const Tally& tally = node_.tally;
  const int child = node_.child();
  Estimate estimate;
  for (int parent = 0; parent < child; ++parent) {
    double unlisted = 0;
    for (int s = 0; s < tally.states && !surveyed_.empty(); ++s) unlisted += surveyed_[s * child + parent];
    if (unlisted == 0 || unlisted < options_->least_probability * surveys_) continue;
    if (node_.score.list().place_of(parent) != Shortlist::kNotListed) continue;
    EdgePosterior& edge = estimate.edges.emplace_back(EdgePosterior{parent, child, {}});
    for (int s = 0; s < tally.states; ++s) {
      edge.states.push_back(
          {node_.score.entries()[s], static_cast<double>(surveyed_[s * child + parent]) / surveys_});
    }
  }
  for (int place = 0; place < node_.size(); ++place) {
    if (tally.present(place) < options_->least_probability * tally.sweeps) continue;
    estimate.edges.push_back({node_.score.list().variable(place), child, node_.states_of(place)});
  }
  node_.report(estimate);
  if (warm_) estimate.errors = errors();
  return estimate;
}

}  // namespace deltadag
