#pragma once

#include "deltadag/data/dataset.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/input/frame.hpp"

namespace deltadag {

/// `assemble` for --correlation: a square, symmetric table a group. One triangle is enough.
Dataset assemble_matrices(FitInput& input, const FitOptions& options);

/// Whether supposed observations are in fact a correlation or covariance matrix.
bool looks_like_matrix(const Frame& frame);

}  // namespace deltadag
