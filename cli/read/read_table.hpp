#pragma once

#include <string>
#include <vector>

#include "deltadag/data/note.hpp"
#include "deltadag/data/table.hpp"

namespace deltadag::cli {

struct ReadOptions {
  Texts text_columns;                  ///< Kept as typed, even if they look like numbers: "from", "to".
  Texts expected_columns;              ///< Other names that mark the header.
  bool names_in_first_column = false;  ///< The first column is text too.
  bool triangular = false;             ///< Short rows are filled up with missing values.
  char decimal = '\0';                 ///< '.' or ','; by default the file decides.
  std::string encoding;                ///< By default the file decides.
  int threads = 0;
  Notes* notes = nullptr;           ///< Receives what was skipped.
  std::string* checksum = nullptr;  ///< Receives that of the content, after any gzip is undone.
};

/// Reads a table in any of the forms of docs/inputs.md. "-" is standard input, and "book.xlsx#name" a sheet.
Table read_table(const std::string& path, const ReadOptions& options = {});

/// A graph or a model: `read_table` with from, to, state and group as text.
Table read_graph_table(const std::string& path);

/// Reads an order or a list of variables: the names on each line that has any.
std::vector<Texts> read_name_lines(const std::string& path, const ReadOptions& options = {});

struct SheetPath {
  std::string path;
  std::string sheet;  ///< Empty where none is named.
};

SheetPath split_sheet(const std::string& path);

}  // namespace deltadag::cli
