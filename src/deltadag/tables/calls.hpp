#pragma once

#include <span>
#include <vector>

#include "deltadag/fit/result.hpp"

namespace deltadag {

/// For each probability, the mean of 1 - p over all that are at least as large.
std::vector<double> q_values(std::span<const double> probabilities);

/// Sets the `call` column for this false discovery rate, and puts the most interesting edges first.
/// Returns each row's former number.
std::vector<int> assign_calls(Result& result, double fdr);

}  // namespace deltadag
