#pragma once

#include <span>
#include <string>
#include <vector>

#include "deltadag/base/matrix.hpp"
#include "deltadag/data/note.hpp"

namespace deltadag {

enum class Transform { none, log, log1p, normal_scores };

struct Group {
  std::string name;
  int rows = 0;
  int adjusted = 1;  ///< Parameters fitted to every variable: the mean and the covariates.
  /// n_k: rows - 1 - covariates, less what missing values and repeated subjects cost.
  double dof = 0;
  /// Centred, free of the covariates, on the pooled scale. For covariance input, a square root of the
  /// Gram matrix and not observations.
  Matrix values;
  /// A variable: the sum of squares that its filled-in values lack. Empty where nothing is missing.
  std::vector<double> unseen_squares;
  /// A variable: its rows that were missing, ascending.
  std::vector<std::vector<int>> missing;
  std::vector<double> means;  ///< In the user's units, at the average covariates.
  /// What adjusting for the covariates adds to the variance of a mean less the baseline's, on the pooled
  /// scale. NaN where the covariates could explain any difference.
  double adjustment_variance = 0;
  std::vector<int> subjects;  ///< A row; empty where rows are independent.
  int independent_units = 0;  ///< Its subjects, or else its rows.
  std::vector<std::string> samples;
};

/// Data ready for scoring: no constant or duplicate variable, no gap.
struct Study {
  std::vector<std::string> variables;
  std::vector<std::string> unused;  ///< Columns left out, which an order or a prior may still name.
  std::vector<double> scale;        ///< A variable's pooled standard deviation, in the user's units.
  std::vector<Group> groups;
  bool has_rows = true;  ///< False for covariance input.
  Notes notes;

  int size() const { return count(variables); }
  double dof() const {
    double total = 0;
    for (const Group& group : groups) total += group.dof;
    return total;
  }
};

/// Keeps these variables only, in this order; the others become unused.
void select_variables(Study& study, std::span<const int> kept);

}  // namespace deltadag
