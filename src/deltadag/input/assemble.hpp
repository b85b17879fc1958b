#pragma once

#include "deltadag/data/dataset.hpp"
#include "deltadag/fit/options.hpp"

namespace deltadag {

/// Joins the user's tables into groups of numbers; docs/inputs.md has the rules. It uses up `input.data`,
/// freeing each column as it is copied, and leaves the rest of `input` for `resolve_knowledge`.
/// Missing values stay NaN. A covariate column may be constant within some groups, though not in all.
Dataset assemble(FitInput& input, const FitOptions& options);

}  // namespace deltadag
