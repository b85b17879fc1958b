#pragma once

#include "deltadag/data/knowledge.hpp"
#include "deltadag/posterior/inference.hpp"

namespace deltadag {

/// Sets `compared` and `blind` for each edge of the posterior.
void choose_compared_groups(Inference& inference, const Gram& gram, const Knowledge& knowledge);

}  // namespace deltadag
