#pragma once

#include <span>
#include <vector>

#include "deltadag/graph/digraph.hpp"

namespace deltadag {

/// A shortest walk from a node of `from` to one of `to` that `given` leaves open: its colliders are in
/// `given`, and its other nodes are not. Empty where the three disjoint sets are d-separated.
std::vector<int> open_walk(const Digraph& dag, std::span<const int> from, std::span<const int> to,
                           std::span<const int> given);

}  // namespace deltadag
