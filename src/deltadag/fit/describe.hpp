#pragma once

#include "deltadag/fit/infer.hpp"
#include "deltadag/fit/result.hpp"

namespace deltadag {

/// run.json, but for the inputs and the global test.
Run describe_run(const Problem& problem, const FitOptions& options, const SearchRecord& record);

}  // namespace deltadag
