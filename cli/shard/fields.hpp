#pragma once

#include <tuple>

#include "deltadag/fit/parts.hpp"
#include "deltadag/fit/problem.hpp"

// The fields of each struct that a shard holds. A struct that gains a field stops compiling here until the
// field is listed; raise kShardFormat then.
#define DELTADAG_FIELDS(Type, ...)        \
  inline auto fields(Type& value) {       \
    auto& [__VA_ARGS__] = value;          \
    return std::tie(__VA_ARGS__);         \
  }                                       \
  inline auto fields(const Type& value) { \
    const auto& [__VA_ARGS__] = value;    \
    return std::tie(__VA_ARGS__);         \
  }

namespace deltadag::cli {

DELTADAG_FIELDS(Shard, index, count)

DELTADAG_FIELDS(Problem, study, knowledge, columns, ordered, targeted, start)
DELTADAG_FIELDS(Study, variables, unused, scale, groups, has_rows, notes)
DELTADAG_FIELDS(Group, name, rows, adjusted, dof, values, unseen_squares, missing, means, adjustment_variance,
                subjects, independent_units, samples)
DELTADAG_FIELDS(Note, topic, message, names, warning)
DELTADAG_FIELDS(Knowledge, tier, beliefs, intervened)
DELTADAG_FIELDS(EdgeBelief, parent, child, probability)
DELTADAG_FIELDS(Table, source, columns, row_names)
DELTADAG_FIELDS(Column, name, values)

DELTADAG_FIELDS(Parts, estimates, permutations, resamples)
DELTADAG_FIELDS(Estimate, edges, any_differs, capped, identities, errors, density, narrowing, noise_scale,
                state_weights)
DELTADAG_FIELDS(EdgePosterior, parent, child, states, p_direction, sampled_direction, sightings)
DELTADAG_FIELDS(StateProbability, state, probability)
DELTADAG_FIELDS(Errors, largest, squares, uncertain)
DELTADAG_FIELDS(PairProbabilities, low, high, p_edge, p_differs)

}  // namespace deltadag::cli

#undef DELTADAG_FIELDS
