#pragma once

#include "deltadag/fit/parts.hpp"
#include "deltadag/fit/problem.hpp"

namespace deltadag {

/// Adds a shard's permutations and bootstrap resamples to `parts`.
void run_replicates(const Problem& problem, const FitOptions& options, Shard shard, Parts& parts,
                    Workers& workers);

}  // namespace deltadag
