#pragma once

#include "deltadag/search/node.hpp"

namespace deltadag {

bool has_few_models(int groups, int candidates);

/// Puts the exact posterior over the node's shortlist into its tally. One or two groups.
void enumerate_models(Node& node);

}  // namespace deltadag
