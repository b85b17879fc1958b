#pragma once

#include "deltadag/simulate/linear_model.hpp"
#include "deltadag/simulate/options.hpp"

namespace deltadag {

/// A random baseline DAG, and for each later group a perturbation of it (the thesis, 5.7.1 and 5.7.3).
/// The nodes are v1, v2, ... in causal order.
LinearModel random_model(const SimulateOptions& options, const Texts& groups, Random random);

}  // namespace deltadag
