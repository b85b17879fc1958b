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
  char decimal = '\0';                 ///< '.' or ',', for a file that leaves it open.
  std::string encoding;                ///< By default the file decides.
  int threads = 0;
  Notes* notes = nullptr;           ///< Receives what was skipped.
  std::string* checksum = nullptr;  ///< Receives that of the content, after any gzip is undone.
};

/// Reads a table in any of the forms of docs/inputs.md. "-" is standard input, and "book.xlsx#name" a sheet.
Table read_table(const std::string& path, const ReadOptions& options = {});

/// A graph or a model, with from, to, state and group as text. An adjacency matrix or a Tetrad graph comes
/// back as such a table too.
Table read_graph_table(const std::string& path, ReadOptions options = {});

/// Reads an order or a list of variables: the names on each line that has any.
std::vector<Texts> read_name_lines(const std::string& path, const ReadOptions& options = {});

/// A file that is already in memory, and no longer compressed.
struct Content {
  std::string bytes;
  std::string source;  ///< How messages refer to it.
  std::string sheet;
};

Table parse_table(Content content, const ReadOptions& options = {});
Table parse_graph_table(Content content, ReadOptions options = {});
std::vector<Texts> parse_name_lines(Content content, const ReadOptions& options = {});

struct SheetPath {
  std::string path;
  std::string sheet;  ///< Empty where none is named.
};

SheetPath split_sheet(const std::string& path);

}  // namespace deltadag::cli
