#pragma once

#include "deltadag/base/workers.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/fit/result.hpp"

namespace deltadag {

/// Learns each group's graph and what differs. Throws InputError or Interrupted.
Result fit(FitInput input, const FitOptions& options, const Host& host = {});

}  // namespace deltadag
