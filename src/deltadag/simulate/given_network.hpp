#pragma once

#include <optional>

#include "deltadag/simulate/linear_model.hpp"

namespace deltadag {

/// The model of a graph table with slopes. `nodes` may give each variable's `intercept` (default 0) and
/// `noise` (default 1), for all groups or as `noise_<group>`; its first column has the names.
LinearModel model_from_tables(const Table& network, const std::optional<Table>& nodes, const Texts& groups);

}  // namespace deltadag
