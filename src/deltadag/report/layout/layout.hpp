#pragma once

#include <vector>

#include "deltadag/report/layout/geometry.hpp"

namespace deltadag::report {

/// Gives each box a place in a strip of the given width, from y = 0 down, and returns the height used.
/// No two boxes overlap, and equal input gives equal places. Meant for up to a few hundred nodes.
double lay_out(std::vector<Box>& boxes, const std::vector<Tie>& ties, double width);

}  // namespace deltadag::report
