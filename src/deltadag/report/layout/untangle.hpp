#pragma once

#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/report/layout/geometry.hpp"

namespace deltadag::report {

/// Moves the boxes until none overlaps another or leaves the strip , and few ties run
/// through a box or cross. Returns a measure of the clutter that is left.
double untangle(std::vector<Box>& boxes, const std::vector<Tie>& ties, Strip strip, Random& random);

}  // namespace deltadag::report
