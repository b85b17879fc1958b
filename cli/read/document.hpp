#pragma once

#include <string>

#include "read/read_table.hpp"

namespace deltadag::cli {

/// A file as UTF-8 text, whatever its encoding or container was.
struct Document {
  std::string source;  ///< How messages refer to it.
  std::string text;
  char separator = '\0';  ///< 0 where the text must show it.
};

/// "-" is standard input, and "book.xlsx#name" a sheet.
Document read_document(const std::string& path, const ReadOptions& options);

/// For a file that is in memory, and no longer compressed.
Document open_document(std::string bytes, const std::string& source, const std::string& sheet,
                       const ReadOptions& options);

struct SheetPath {
  std::string path;
  std::string sheet;  ///< Empty where none is named.
};

SheetPath split_sheet(const std::string& path);

}  // namespace deltadag::cli
