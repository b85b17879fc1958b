#include "deltadag/published/model_space.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace deltadag {

ModelSpace::ModelSpace(const Gram& gram, std::vector<Candidate> candidates, int moment, bool split_prior)
    : groups_(gram.groups()),
      candidates_(std::move(candidates)),
      split_prior_(split_prior),
      factor_(gram, {moment, std::nullopt, std::nullopt}) {
  for (auto first = candidates_.begin(); first != candidates_.end();) {
    const auto last = std::find_if(first, candidates_.end(),
                                   [&](const Candidate& c) { return c.arc.child != first->arc.child; });
    const auto rivals = std::count_if(first, last, [](auto& c) { return c.belief == Candidate::kNoBelief; });
    rivals_.insert(rivals_.end(), last - first, static_cast<int>(rivals));
    first = last;
  }
}

std::vector<Choice> ModelSpace::base_model() const {
  std::vector<Choice> model;
  for (int i = 0; i < size(); ++i) {
    if (candidates_[i].start != EdgeState::absent) model.push_back({i, candidates_[i].start});
  }
  return model;
}

double ModelSpace::log_odds(ModelView model, Choice move) {
  const Arc arc = candidates_[move.candidate].arc;
  EdgeState from = EdgeState::absent;
  int other_parents = 0;
  terms_.clear();
  for (const Choice choice : model) {
    const Candidate& other = candidates_[choice.candidate];
    if (choice.candidate == move.candidate) {
      from = choice.state;
    } else if (other.arc.child == arc.child) {
      append_terms(other.arc.parent, coefficients_of(choice.state), terms_);
      other_parents += other.belief == Candidate::kNoBelief;
    }
  }

  double odds = log_factor(arc, from, move.state);
  if (from == EdgeState::absent) odds += log_prior_odds(move.candidate, other_parents);
  if (move.state == EdgeState::absent) odds -= log_prior_odds(move.candidate, other_parents);
  return std::isnan(odds) ? -std::numeric_limits<double>::infinity() : odds;
}

bool ModelSpace::can_score(ModelView model, int child) {
  terms_.clear();
  for (const Choice choice : model) {
    const Arc arc = candidates_[choice.candidate].arc;
    if (arc.child == child) append_terms(arc.parent, coefficients_of(choice.state), terms_);
  }
  return terms_.empty() || factor_(child, terms_, 1).obstacle == Obstacle::none;
}

/// NaN where a factor on the way does not exist.
double ModelSpace::log_factor(Arc arc, EdgeState from, EdgeState to) {
  if (nests_in(to, from)) return -log_factor(arc, to, from);
  if (!nests_in(from, to)) {
    return log_factor(arc, EdgeState::absent, to) - log_factor(arc, EdgeState::absent, from);
  }
  const int others = count(terms_);
  append_terms(arc.parent, coefficients_of(from), terms_);
  const int kept = count(terms_);
  append_terms(arc.parent, coefficients_of(to) & ~coefficients_of(from), terms_);
  const Factor factor = factor_(arc.child, terms_, count(terms_) - kept);
  terms_.resize(others);
  return factor.obstacle == Obstacle::none ? factor.log_bf : std::numeric_limits<double>::quiet_NaN();
}

/// Of one present state against `absent`. Outside the uniform prior, the present states share evenly.
double ModelSpace::log_prior_odds(int candidate, int other_parents) const {
  const double belief = candidates_[candidate].belief;
  const int present_states = states() - 1;
  if (belief != Candidate::kNoBelief) return std::log(belief / (1 - belief) / present_states);
  if (!split_prior_) return 0;
  return std::log((other_parents + 1.0) / ((rivals_[candidate] - other_parents) * present_states));
}

}  // namespace deltadag
