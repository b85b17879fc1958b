#pragma once

#include "deltadag/data/note.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/input/frame.hpp"

namespace deltadag {

inline constexpr const char* kTransposeHint = "If the variables are in rows, add --transpose.";

/// Turns a table with variables in rows, named by its row names or first column. Columns that describe
/// the variables, such as a gene's length, are left out.
Table transpose(Table table, Notes& notes);

/// Whether the names or the values suggest that the frame's rows are really variables.
bool looks_transposed(const Frame& frame);

}  // namespace deltadag
