#pragma once

#include <vector>

#include "deltadag/base/random.hpp"

namespace deltadag {

/// A random order of 0, 1, ..., size - 1 in which `share` of the pairs, to the nearest one, are inverted.
std::vector<int> order_with_inversions(int size, double share, Random random);

}  // namespace deltadag
