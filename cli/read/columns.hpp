#pragma once

#include "read/grid.hpp"

namespace deltadag::cli {

/// Reads the cells, on several threads if there are many. A column is numbers if each of its cells is one
/// or is missing; otherwise it is text.
Table read_columns(const Grid& grid, const ReadOptions& options);

}  // namespace deltadag::cli
