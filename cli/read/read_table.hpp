#pragma once

#include <string>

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
Table read_graph_table(const std::string& path, const ReadOptions& options = {});

struct Document;

Table parse_table(const Document& document, const ReadOptions& options = {});
Table parse_graph_table(const Document& document, ReadOptions options = {});

}  // namespace deltadag::cli
