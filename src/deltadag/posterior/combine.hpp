#pragma once

#include <span>
#include <vector>

#include "deltadag/posterior/posterior.hpp"
#include "deltadag/search/estimate.hpp"

namespace deltadag {

/// From the estimates of the nodes from `first_child` on, under a given order.
Posterior join_nodes(std::span<const Estimate> estimates, int variables, int first_child);

/// The Monte Carlo errors of the mean of independent chains, on edges, differences and directions.
Errors spread_of_chains(std::span<const Estimate> estimates, int groups);

/// A spread is a rough measure, so the largest of many may be twice the target.
bool chains_agree(const Errors& errors, double target);

/// Their mean, with a consensus order.
Posterior average_chains(std::span<const Estimate> estimates);

/// From one single-group posterior a group. An edge in several groups counts as shared by them.
Posterior multiply_groups(std::span<const Posterior> groups);

}  // namespace deltadag
