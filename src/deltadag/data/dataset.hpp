#pragma once

#include <string>
#include <vector>

#include "deltadag/base/matrix.hpp"
#include "deltadag/data/note.hpp"

namespace deltadag {

struct GroupData {
  std::string name;
  int rows = 0;                      ///< Observations; for a covariance matrix, as the user stated.
  Matrix values;                     ///< Rows by variables, NaN where missing; or the covariance matrix.
  Matrix covariates;                 ///< Rows by numeric columns, factors as indicators; complete.
  std::vector<int> subjects;         ///< A row's subject, numbered from 0 across groups; or empty.
  std::vector<std::string> samples;  ///< A row's name; or empty.
};

/// The user's tables joined into groups of numbers, still in the user's units.
struct Dataset {
  std::vector<std::string> variables;  ///< Distinct, in the order of the columns.
  std::vector<std::string> unused;     ///< Columns left out, which an order or a prior may still name.
  std::vector<GroupData> groups;       ///< The baseline first. A lone unnamed group is "all".
  bool covariances = false;            ///< `values` are covariance or correlation matrices.
  Notes notes;
};

}  // namespace deltadag
