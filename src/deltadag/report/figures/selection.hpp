#pragma once

#include <string_view>
#include <vector>

#include "deltadag/report/findings.hpp"

namespace deltadag::report {

/// As much of a result as a network figure can show legibly.
struct Selection {
  std::vector<std::string_view> variables;
  std::vector<int> called;    ///< Rows with a call: findings first, then their surroundings.
  std::vector<int> uncalled;  ///< Rows without one that join two of the variables.
};

Selection select_network(const Findings& findings, int most_variables);

}  // namespace deltadag::report
