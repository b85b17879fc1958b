#pragma once

#include "deltadag/fit/options.hpp"

namespace deltadag::cli {

/// Unicode has two ways to write "é", and programs differ. Gives names that differ only so one spelling:
/// the first that the data have.
void unify_spellings(FitInput& input);

}  // namespace deltadag::cli
