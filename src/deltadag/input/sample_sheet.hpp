#pragma once

#include "deltadag/data/note.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/input/frame.hpp"

namespace deltadag {

/// Adds the sheet's columns of these names to the frame's labels, row for row by sample name. The key is
/// the sheet's column that names the most samples. The sheet may have extra rows, but must lack none.
void join_sample_sheet(Frame& frame, const Table& sheet, const Texts& names, Notes& notes);

}  // namespace deltadag
