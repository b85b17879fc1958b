#pragma once

#include <vector>

#include "deltadag/data/dataset.hpp"
#include "deltadag/input/design.hpp"

namespace deltadag {

/// Looks over the values that will be fitted. Throws InputError at an infinite one, and warns of -999.
void check_values(const std::vector<Frame>& frames, const std::vector<Membership>& groups, Dataset& data);

}  // namespace deltadag
