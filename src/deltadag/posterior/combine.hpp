#pragma once

#include <span>
#include <vector>

#include "deltadag/posterior/posterior.hpp"
#include "deltadag/search/estimate.hpp"

namespace deltadag {

/// From the estimates of the nodes from `first_child` on, under a given order.
Posterior join_nodes(std::span<const Estimate> estimates, int variables, int first_child);

/// The mean of independent chains, with a consensus order. `errors` gets what their spread shows.
Posterior average_chains(std::span<const Estimate> estimates, Errors& errors);

/// From one single-group posterior a group. An edge in several groups counts as shared by them.
Posterior multiply_groups(std::span<const Posterior> groups);

}  // namespace deltadag
