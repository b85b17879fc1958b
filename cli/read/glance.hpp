#pragma once

#include <string_view>
#include <vector>

#include "deltadag/data/table.hpp"
#include "store/cursor.hpp"

namespace deltadag::cli {

/// One record, split under a supposed separator.
struct Record {
  std::string_view text;  ///< With its line end.
  Texts cells;
  int filled = 0;
  int extent = 0;  ///< Up to the last cell that is filled.

  int width() const { return static_cast<int>(cells.size()); }
};

Record read_record(Cursor& cursor);

/// Starts as a comment, GEO's metadata, a code fence or Excel's "sep=;" does.
bool starts_like_comment(std::string_view line);

/// The first records of a text, under the separator that fits them best.
struct Glance {
  char separator = ',';
  std::vector<Record> records;    ///< Neither blank nor comments.
  std::string_view last_comment;  ///< Before the first record.
  int width = 0;                  ///< That of the records that hold the most cells.
};

/// `separator` is 0 unless it is known.
Glance glance_at(std::string_view text, char separator);

}  // namespace deltadag::cli
