#pragma once

#include <vector>

#include "read/document.hpp"

namespace deltadag::cli {

/// A tier a line; or a table with a column of names and a column of tier numbers.
std::vector<Texts> parse_order(const Document& document);

/// Names on any number of lines; or a table with a column of names beside their numbers.
Texts parse_variables(const Document& document);

}  // namespace deltadag::cli
