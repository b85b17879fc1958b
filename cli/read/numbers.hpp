#pragma once

#include <optional>
#include <string_view>

namespace deltadag::cli {

struct Number {
  double value = 0;        ///< NaN for a spelling of missing.
  bool grouped = false;    ///< It has thousands separators, and can be read in no other way.
  bool ambiguous = false;  ///< Such as 1,234 under a decimal point: under the other mark it is a fraction.
};

/// A number as people and spreadsheets write it, under a decimal mark of '.' or ',': "1 234,5", "+3", "12%",
/// with a typographic minus or Fortran's exponent.
std::optional<Number> read_number(std::string_view text, char decimal);

/// Whether it is a number, and not a missing one, under either mark.
bool is_number(std::string_view text);

}  // namespace deltadag::cli
