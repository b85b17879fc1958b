#pragma once

#include <vector>

namespace deltadag {

struct RankedCase {
  double score;  ///< 0 or more.
  bool is_true;
};

/// The cases with at least some score.
struct Selection {
  double threshold = 0;
  double true_positives = 0;
  double false_positives = 0;
};

/// How well scores put the true cases first. A rate without cases to count is NaN.
class Ranking {
 public:
  /// `total` also counts the cases that are not listed: they are false, and score 0.
  Ranking(std::vector<RankedCase> listed, double total);

  /// A selection for each distinct score, highest first. The last one has every case.
  const std::vector<Selection>& curve() const { return curve_; }
  Selection at(double threshold) const;

  double positives() const { return curve_.back().true_positives; }
  double negatives() const { return curve_.back().false_positives; }
  double true_positive_rate(Selection selection) const;
  double false_positive_rate(Selection selection) const;
  static double precision(Selection selection);

  /// The area under the ROC curve: the chance that a true case outranks a false one, ties counting half.
  double auc() const;
  /// The precision at each true case, averaged.
  double average_precision() const;

 private:
  std::vector<Selection> curve_;
};

}  // namespace deltadag
