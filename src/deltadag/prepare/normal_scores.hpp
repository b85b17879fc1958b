#pragma once

#include "deltadag/prepare/steps.hpp"

namespace deltadag {

/// Replaces one variable's values by those of the increasing function that makes each group look normal.
void take_normal_scores(Dataset& data, int variable);

}  // namespace deltadag
