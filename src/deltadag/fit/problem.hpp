#pragma once

#include <optional>
#include <vector>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/knowledge.hpp"
#include "deltadag/data/study.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/prepare/duplicates.hpp"

namespace deltadag {

/// All that a fit needs but its options. The variables are numbered for the search: in causal order where
/// that is given, and otherwise by their names alone, so that the order of the columns cannot matter.
struct Problem {
  Study study;
  Knowledge knowledge;
  std::vector<int> columns;  ///< A variable: its rank among the user's columns.
  bool ordered = false;      ///< Each variable's candidates are those before it.
  bool targeted = false;     ///< The last variable is the only child.
  std::optional<Table> start;

  int first_child() const { return targeted ? study.size() - 1 : 0; }
};

/// Checks the input, prepares the data and resolves what the user knows.
Problem pose_problem(FitInput input, const FitOptions& options, const Host& host, Workers& workers);

/// Drops one variable of each identity.
void break_identities(Problem& problem, std::vector<Identity> identities);

/// The same question of other rows.
Problem with_groups(const Problem& problem, std::vector<Group> groups);

}  // namespace deltadag
