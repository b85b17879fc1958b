#pragma once

#include "deltadag/data/table.hpp"

namespace deltadag {

/// To six significant digits, so that a result is the same in memory and once saved. Infinities become NaN.
double rounded(double value);
Numbers rounded(Numbers values);

}  // namespace deltadag
