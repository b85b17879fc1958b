#pragma once

#include <vector>

#include "deltadag/posterior/posterior.hpp"

namespace deltadag {

/// Returns an order for the probable edges that keeps their supported directions and, among the rest,
/// makes as few colliders as it can. Points each edge its more probable way, or along the order in a tie.
std::vector<int> orient_by_consensus(std::vector<EdgePosterior>& edges, int variables);

}  // namespace deltadag
