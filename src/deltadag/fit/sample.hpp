#pragma once

#include "deltadag/fit/parts.hpp"
#include "deltadag/fit/problem.hpp"
#include "deltadag/score/gram.hpp"

namespace deltadag {

/// The priors before any learning.
Priors initial_priors(const Problem& problem, const FitOptions& options);

bool learns_priors(const FitOptions& options);

/// Runs a shard's nodes, or its share of `chains` where the order is unknown. A published search has none.
Estimates sample_units(const Problem& problem, const Gram& gram, const FitOptions& options, int chains,
                       Shard shard, Workers& workers);

/// The problem of one group alone.
Problem single_group(const Problem& problem, int group);

}  // namespace deltadag
