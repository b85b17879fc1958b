#pragma once

#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/report/layout/geometry.hpp"

namespace deltadag::report {

/// Places a connected graph so that distances approach path lengths, an edge being one unit long.
std::vector<Point> minimise_stress(int nodes, const std::vector<Tie>& ties, Random& random);

}  // namespace deltadag::report
