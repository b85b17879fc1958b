#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "read/read_table.hpp"

namespace deltadag::cli {

/// Delimited text whose header and rows have been found, but not yet read.
struct Grid {
  std::string source;
  std::string_view text;
  char separator = ',';
  Texts names;
  std::vector<bool> labels;            ///< A column: the caller wants it as typed.
  std::vector<std::string_view> rows;  ///< Each with its line end.

  /// "data.csv, line 12", for messages.
  std::string place(int row) const;
};

/// Skips titles, comments, blank rows, repeats of the header and footnotes. `separator` is 0 unless known.
Grid find_grid(std::string_view text, char separator, const ReadOptions& options, const std::string& source);

}  // namespace deltadag::cli
