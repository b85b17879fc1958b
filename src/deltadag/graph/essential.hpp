#pragma once

#include <span>
#include <vector>

#include "deltadag/graph/arc.hpp"

namespace deltadag {

/// For each arc of a DAG: whether it points this way in every Markov-equivalent DAG that keeps the
/// directions of the `known` arcs. `known` has a flag an arc, or is empty.
/// Time is linear in the arcs where the numbers of parents are bounded.
std::vector<bool> compelled_edges(int nodes, std::span<const Arc> arcs, const std::vector<bool>& known = {});

}  // namespace deltadag
