#pragma once

#include "deltadag/data/dataset.hpp"
#include "deltadag/fit/options.hpp"

namespace deltadag {

/// Throws InputError, with the estimate, if the fit needs more than `available` bytes. 0 is unknown.
void check_memory(const Dataset& data, const FitOptions& options, double available);

}  // namespace deltadag
