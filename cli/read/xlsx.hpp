#pragma once

#include <string>
#include <string_view>

#include "deltadag/data/note.hpp"

namespace deltadag::cli {

bool is_zip(std::string_view bytes);

/// One sheet of an Excel workbook as CSV, a line a row, so that it is then read as any other table.
/// Without a name it is the first visible sheet that holds anything. Dates become text.
std::string sheet_as_csv(std::string_view bytes, const std::string& sheet, const std::string& source,
                         Notes* notes);

}  // namespace deltadag::cli
