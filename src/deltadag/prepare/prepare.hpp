#pragma once

#include "deltadag/base/workers.hpp"
#include "deltadag/data/dataset.hpp"
#include "deltadag/data/study.hpp"

namespace deltadag {

/// Transforms, centres, adjusts for covariates, scales, fills gaps and drops degenerate variables.
/// The variables that stay keep their order, and the study's notes say what was done.
Study prepare_study(Dataset data, Transform transform, Workers& workers);

}  // namespace deltadag
