#pragma once

#include "read/grid.hpp"

namespace deltadag::cli {

/// '.' or ',', by the cells that can be read in one way only. Where no cell settles it and it matters, as
/// with 1,234, it is `stated`; and if that is 0, InputError asks for it.
char find_decimal_mark(const Grid& grid, char stated);

[[noreturn]] void refuse_ambiguous_number(const Grid& grid, int row, std::string_view cell);

}  // namespace deltadag::cli
