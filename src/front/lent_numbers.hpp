#pragma once

#include "front/value.hpp"

namespace deltadag::front {

/// Fills the columns that the frame has only on loan. `threads` = 0 uses every core.
void copy_lent_numbers(DataFrame& frame, int threads);

}  // namespace deltadag::front
