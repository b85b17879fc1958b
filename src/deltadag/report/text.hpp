#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "deltadag/report/findings.hpp"

namespace deltadag::report {

/// The characters of UTF-8 text.
std::vector<std::string_view> characters(std::string_view text);
/// Each control character as a space, so that a name cannot steer a terminal or break a line.
std::string printable(std::string_view text);
/// Printable, and cut in the middle to `limit` characters, since long names often differ only at the end.
std::string shortened(std::string_view name, int limit);
/// Printable lines, broken at spaces so that none `measure`s more than `width`, but for a lone word.
std::vector<std::string> wrap(std::string_view text, double width,
                              const std::function<double(std::string_view)>& measure);
/// Joined by spaces, without the empty ones.
std::string paragraph_of(const std::vector<std::string>& sentences);
/// "a, b and c".
std::string listed(const std::vector<std::string>& items);
/// Indented lines whose cells stand in columns.
std::string aligned(const std::vector<Texts>& lines);

/// "_2_treated", safe in a file name. The number keeps similar names apart. Empty for a lone group.
std::string file_suffix(const Findings& findings, int group);

/// "12,345".
std::string count_text(long number);
/// "1 edge", "2 edges".
std::string counted(long number, std::string_view noun);
/// "10%".
std::string percent_text(double share);
/// Two decimals, and never a certain 0 or 1. Empty where missing, as are those below.
std::string probability_text(double probability);
/// Two decimals, or two significant digits for numbers that this would not suit.
std::string number_text(double number);
/// "0.81 (0.60, 1.02)".
std::string estimate_text(const Estimate& estimate);
/// Its two halves.
std::string value_text(const Estimate& estimate);
std::string interval_text(const Estimate& estimate);

}  // namespace deltadag::report
