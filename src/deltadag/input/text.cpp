#include "deltadag/input/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace deltadag {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00a0";

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

}  // namespace

std::string_view trim(std::string_view text) {
  for (;;) {
    if (text.empty()) return text;
    if (is_blank(text.front())) {
      text.remove_prefix(1);
    } else if (is_blank(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(kNoBreakSpace)) {
      text.remove_prefix(kNoBreakSpace.size());
    } else if (text.ends_with(kNoBreakSpace)) {
      text.remove_suffix(kNoBreakSpace.size());
    } else {
      return text;
    }
  }
}

std::string fold(std::string_view text) {
  std::string folded(trim(text));
  for (char& c : folded) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return folded;
}

bool is_missing_label(std::string_view text) {
  static constexpr auto kSpellings =
      std::to_array<std::string_view>({"", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan"});
  return std::ranges::count(kSpellings, trim(text)) > 0;
}

bool is_missing_number(std::string_view text) {
  static constexpr auto kSpellings = std::to_array<std::string_view>(
      {"",    "na",     "n/a",    "n.a.",    "#n/a",  "#na",     "#nv",    "<na>",
       "nan", "null",   "none",   "missing", "\\n",   ".",       "-",      "--",
       "?",   "\u2013", "\u2014", "#null!",  "#num!", "#div/0!", "#value!"});
  text = trim(text);
  return text.size() <= 7 && std::ranges::count(kSpellings, fold(text)) > 0;
}

std::optional<double> parse_number(std::string_view text) {
  text = trim(text);
  std::string_view digits = text;
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto parsed = std::from_chars(digits.data(), end, value);
  if (parsed.ec == std::errc() && parsed.ptr == end) return value;
  if (is_missing_number(text)) return std::numeric_limits<double>::quiet_NaN();
  return std::nullopt;
}

std::string number_text(double value) { return std::isnan(value) ? std::string() : fmt::to_string(value); }

Texts split_list(std::string_view text, std::string_view separators) {
  Texts items;
  std::string item;
  const auto finish = [&] {
    if (!trim(item).empty()) items.emplace_back(trim(item));
    item.clear();
  };
  bool in_quotes = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (in_quotes && text.substr(i).starts_with("\"\"")) {
      item += text[i++];
    } else if (text[i] == '"' && (in_quotes || trim(item).empty())) {
      in_quotes = !in_quotes;
    } else if (!in_quotes && separators.find(text[i]) != std::string_view::npos) {
      finish();
    } else {
      item += text[i];
    }
  }
  finish();
  return items;
}

std::string quote(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 60);
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;  // Ends on a whole character.
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' '; }, ' ');
  return fmt::format("'{}{}'", shown, length < text.size() ? "..." : "");
}

}  // namespace deltadag
