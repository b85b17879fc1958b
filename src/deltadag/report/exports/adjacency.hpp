#pragma once

#include <vector>

#include "deltadag/report/findings.hpp"

namespace deltadag::report {

/// Square tables from a row's variable to a column's, each named in its `source`: the calls, the
/// probability of a difference, and each group's probabilities and slopes. A large result is cut to the
/// variables of its top edges.
std::vector<Table> adjacency_matrices(const Findings& findings);

}  // namespace deltadag::report
