#pragma once

#include <string>

#include "read/glance.hpp"
#include "read/read_table.hpp"

namespace deltadag::cli {

struct HeaderLine {
  std::string_view text;
  Texts names;    ///< One a column. A header that is one short, as R writes it, starts with "".
  Texts skipped;  ///< The lines above it that are neither blank nor comments.
};

/// Picks the record that names the columns. Throws InputError where there is none.
HeaderLine find_header(const Glance& glance, const ReadOptions& options, const std::string& source);

}  // namespace deltadag::cli
