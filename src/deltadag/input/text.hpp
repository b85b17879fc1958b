#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "deltadag/data/table.hpp"

namespace deltadag {

/// Without the blanks, also non-breaking ones, at either end.
std::string_view trim(std::string_view text);

/// Trimmed and in lower case (ASCII only): the form in which names are matched loosely.
std::string fold(std::string_view text);

/// Whether a cell among numbers stands for a missing one: NA, null, #N/A, "." and the like.
bool is_missing_number(std::string_view text);

/// The same for a label. Fewer spellings count, since "None", "null" and "-" are names of treatments.
bool is_missing_label(std::string_view text);

/// A number with a decimal point; NaN for a missing one; nothing for any other text.
std::optional<double> parse_number(std::string_view text);

/// The shortest text that reads back as `value`; empty for NaN.
std::string number_text(double value);

/// Splits at commas, but not inside double quotes, and leaves out the empty items.
Texts split_list(std::string_view text, std::string_view separators = ",");

/// In quotes and cut to a readable length, for a message.
std::string quote(std::string_view text);

}  // namespace deltadag
