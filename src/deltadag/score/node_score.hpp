#pragma once

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "deltadag/score/priors.hpp"
#include "deltadag/score/scan.hpp"
#include "deltadag/score/shortlist.hpp"

namespace deltadag {

inline constexpr double kImpossible = -std::numeric_limits<double>::infinity();

/// One node's parents with their states, and the groups' noise precisions.
struct NodeModel {
  std::vector<Term> terms;  ///< Parents by place in the shortlist.
  Regression fit;
  std::vector<double> log_precision;
  std::vector<double> precision;  ///< 0 for a group in which the node is constant.
  int ordinary = 0;               ///< Parents that count towards the prior on their number.
  int updates = 0;                ///< Since `fit` was last computed afresh.

  bool has(int place) const {
    return std::any_of(terms.begin(), terms.end(), [&](const Term& term) { return term.parent == place; });
  }
  /// Whether this is the first term of its parent.
  bool leads(int term) const {
    for (int t = 0; t < term; ++t) {
      if (terms[t].parent == terms[term].parent) return false;
    }
    return true;
  }
  void get_state(int place, State& state) const;
};

/// What is particular to one node's prior.
struct NodeKnowledge {
  static constexpr double kOrdinary = -1;
  static constexpr double kRequired = std::numeric_limits<double>::infinity();

  int candidates = 0;                            ///< Ordinary ones.
  std::vector<std::pair<int, double>> own_odds;  ///< Of the other variables; 0 forbids.
  GroupSet intervened = 0;

  double odds_of(int variable) const;
};

/// The default score of one node's models, with their priors (docs/method.md).
class NodeScore {
 public:
  NodeScore(const Gram& gram, int child, int moment, NodeKnowledge knowledge, const Priors& priors);

  void set_priors(const Priors& priors);
  /// Scores as if each group had this share of its rows.
  void temper(double share);
  /// Lists these variables, which must include the model's parents, and renumbers the model.
  void relist(std::vector<int> variables, NodeModel& model);

  Shortlist& list() { return list_; }
  const Shortlist& list() const { return list_; }
  const NodeKnowledge& knowledge() const { return knowledge_; }
  double own_odds(int place) const { return own_odds_[place]; }
  bool is_ordinary(int place) const { return own_odds_[place] == NodeKnowledge::kOrdinary; }
  double ordinary_odds(const NodeModel& model) const;

  int groups() const { return count(dof_); }
  double dof(int group) const { return dof_[group]; }
  double dof() const { return total_dof_; }
  double training() const { return training_; }
  int moment() const { return moment_; }
  double noise_scale() const { return priors_->noise_scale; }
  int most_terms() const { return most_terms_; }
  /// The groups on which the differences of an edge from this parent are judged.
  GroupSet compared(int variable) const;
  bool is_compared_in_full() const { return free_ == 0; }

  const std::vector<State>& entries() const { return entries_; }
  /// The index in `entries()`, or -1.
  int entry_of(const State& state) const;

  NodeModel empty_model();
  /// False where a term is collinear with the others; the model is then of no use.
  bool add(NodeModel& model, int place, const State& state);
  void remove(NodeModel& model, int place) const;
  bool refit(NodeModel& model);
  /// Sets the precisions from `log_precision`, and refits.
  bool reweigh(NodeModel& model);

  /// The log marginal likelihood, up to a constant of the node.
  double score(const NodeModel& model);
  /// The score and the prior of the precisions; kImpossible past a limit on terms.
  double log_evidence(const NodeModel& model);
  double log_posterior(const NodeModel& model);
  double log_state_prior(const State& state) const { return priors_->states.log_probability(state, free_); }

  /// The `state_offsets` of a scan from this model.
  void get_offsets(const NodeModel& model, std::vector<double>& offsets);
  double group_rss(const NodeModel& model, int group);

 private:
  bool add_term(NodeModel& model, int terms, const Term& term);
  void extend_size_scores(int terms);
  double size_score(int terms) {
    if (terms >= count(size_scores_)) extend_size_scores(terms);
    return size_scores_[terms];
  }
  bool within_limits(const NodeModel& model, const State& added) const;

  const Gram* gram_;
  const Priors* priors_ = nullptr;
  Shortlist list_;
  NodeKnowledge knowledge_;
  int moment_;
  GroupSet free_;
  std::vector<double> dof_;
  double total_dof_ = 0;
  double training_ = 0;
  int most_terms_ = 0;
  int surely_few_terms_ = 0;
  std::vector<State> entries_;
  std::vector<double> entry_priors_;
  std::vector<double> own_odds_;
  std::vector<double> size_scores_;
  std::vector<double> products_;
  State state_;
};

}  // namespace deltadag
