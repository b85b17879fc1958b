#pragma once

#include <optional>

#include "deltadag/fit/parts.hpp"
#include "deltadag/fit/problem.hpp"
#include "deltadag/fit/result.hpp"

// `fit` is `pose_problem` and then `conclude`. A split fit runs `compute_parts` in between, once a shard.
namespace deltadag {

Parts compute_parts(const Problem& problem, const FitOptions& options, Shard shard, Workers& workers);

/// `parts` are those of all shards together; without them, it computes them.
Result conclude(Problem problem, const FitOptions& options, std::optional<Parts> parts, Workers& workers);

}  // namespace deltadag
