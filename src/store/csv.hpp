#pragma once

#include <string>
#include <string_view>

#include "deltadag/data/table.hpp"

namespace deltadag {

/// The columns as UTF-8 CSV, with the shortest numbers that read back exactly. Text that looks like a
/// number is quoted, and text that a spreadsheet would run gets a leading apostrophe.
/// `threads` = 0 uses every core.
std::string to_csv(const Table& table, int threads = 1);

/// Reads what `to_csv` wrote. A column is text if `text_columns` names it, or any cell is quoted or no
/// number. For the files that users bring, the command line has `read_table`.
Table from_csv(std::string_view text, std::string source, const Texts& text_columns = {});

/// Without the apostrophe that `to_csv` put before it, if it did.
std::string_view remove_formula_guard(std::string_view text);

}  // namespace deltadag
