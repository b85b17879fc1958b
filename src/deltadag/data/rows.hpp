#pragma once

#include <span>

#include "deltadag/data/table.hpp"

namespace deltadag {

/// The rows named, in that order; one may be named twice.
Column pick_rows(const Column& column, std::span<const int> rows);

/// Likewise for every column. The result has no row names.
Table pick_rows(const Table& table, std::span<const int> rows);

}  // namespace deltadag
