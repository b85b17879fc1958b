#pragma once

#include <string>

#include "deltadag/data/table.hpp"

namespace deltadag::report {

/// A table for the terminal, with three decimals for the columns that are not whole numbers.
std::string table_text(const Table& table);

}  // namespace deltadag::report
