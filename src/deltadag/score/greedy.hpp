#pragma once

#include <functional>
#include <span>
#include <vector>

#include "deltadag/score/gram.hpp"
#include "deltadag/score/scan.hpp"
#include "deltadag/score/shortlist.hpp"

namespace deltadag {

/// The quick score of the greedy searches: all groups share the parents, each block of groups has its
/// own slopes and noise, and a parent has a fixed cost. Markov-equivalent DAGs score the same.
struct BlockScore {
  /// `log_prior_odds` are those against an edge.
  BlockScore(const Gram& gram, double log_prior_odds);

  std::vector<GroupSet> blocks;  ///< Groups too small for a regression of their own are pooled.
  std::vector<double> dof;       ///< A block.
  std::vector<double> ones;      ///< A group: the precisions within a block.
  double edge_cost = 0;
  int most_parents = 0;
};

struct GreedyModel {
  std::vector<Term> parents;     ///< By place among the candidates.
  std::vector<Regression> fits;  ///< A block.
  double score = 0;

  bool has(int place) const;
};

/// Every variable as a candidate, in the shape of a Shortlist.
class AllCandidates {
 public:
  AllCandidates(const Gram& gram, GramRows& rows, int child) : gram_(&gram), rows_(&rows), child_(child) {}

  int size() const { return gram_->size(); }
  int stride() const { return gram_->stride(); }
  const double* child_row() const { return rows_->row(child_); }
  const double* diagonal() const { return gram_->diagonal(); }
  double child_squares(int group) const { return diagonal()[group * stride() + child_]; }
  const double* row(int place) const { return rows_->row(place); }

 private:
  const Gram* gram_;
  GramRows* rows_;
  int child_;
};

/// Steps of stepwise regression, over a Shortlist or AllCandidates. One a thread.
class Greedy {
 public:
  static constexpr int kNone = -1;

  explicit Greedy(const BlockScore& score) : score_(&score) {}

  template <class Candidates>
  void reset(Candidates& candidates, GreedyModel& model) const;
  template <class Candidates>
  double gain_of(Candidates& candidates, const GreedyModel& model, int place);
  template <class Candidates>
  void add(Candidates& candidates, GreedyModel& model, int place);
  void remove(GreedyModel& model, int place) const;

  /// Removes parents while that raises the score, but none for which `keep` holds. True if any went.
  bool shrink(GreedyModel& model, const std::function<bool(int)>& keep) const;

  /// The candidates' gains in log likelihood, from above, and exact for small gains. Members get 0.
  template <class Candidates>
  std::span<double> bound_gains(Candidates& candidates, const GreedyModel& model);

  /// After `bound_gains`: the allowed candidate that raises the score most, or kNone.
  template <class Allowed>
  int best(std::span<const double> bounds, const Allowed& allowed) const {
    int found = kNone;
    double highest = score_->edge_cost + 1e-7;
    for (int place = 0; place < count(bounds); ++place) {
      if (bounds[place] <= highest || !allowed(place)) continue;
      const double gain = exact_gain(place);
      if (gain > highest) {
        highest = gain;
        found = place;
      }
    }
    return found;
  }

 private:
  struct Products {
    double with_self = 0;
    double with_child = 0;
  };
  template <class Candidates>
  Products gather(Candidates& candidates, const GreedyModel& model, int block, int place);
  double exact_gain(int place) const;
  void rescore(GreedyModel& model) const;

  const BlockScore* score_;
  std::vector<double> with_terms_;
  std::vector<const double*> rows_;
  std::vector<double> explained_;
  std::vector<double> bounds_;
  AlignedNumbers work_;
  int stride_ = 0;
};

struct Selection {
  GreedyModel model;            ///< Its places are variables.
  std::vector<int> runners_up;  ///< The best candidates left out, allowed or not.
};

struct SelectionTask {
  std::function<bool(int parent, int child)> allowed;
  std::function<bool(int parent, int child)> required;
  int runners_up = 0;
};

/// Stepwise regression of every variable on all those allowed, from `start` (parents; a variable).
std::vector<Selection> select_parents(const Gram& gram, const BlockScore& score, const SelectionTask& task,
                                      const std::vector<std::vector<int>>& start, Workers& workers);

}  // namespace deltadag
