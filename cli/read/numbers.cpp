#include "read/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "deltadag/input/text.hpp"

namespace deltadag::cli {
namespace {

constexpr std::size_t kLongestNumber = 400;

bool consume(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

std::size_t leading_digits(std::string_view text) {
  return std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; }) - text.begin();
}

struct Grouping {
  int groups = 0;
  bool by_other_mark = false;
};

/// Moves the whole part from `text` to `plain`, without the separators of its thousands.
Grouping take_whole_part(std::string_view& text, char decimal, std::string& plain) {
  const std::size_t lead = leading_digits(text);
  const bool can_group = lead >= 1 && lead <= 3 && text[0] != '0';
  plain += text.substr(0, lead);
  text.remove_prefix(lead);
  if (!can_group) return {};
  const std::array<std::string_view, 6> marks{
      decimal == '.' ? "," : ".", " ", "\u00a0", "\u202f", "'", "\u2019"};
  for (const std::string_view mark : marks) {
    int groups = 0;
    for (; text.starts_with(mark) && leading_digits(text.substr(mark.size())) == 3; ++groups) {
      plain += text.substr(mark.size(), 3);
      text.remove_prefix(mark.size() + 3);
    }
    if (groups > 0) return {groups, mark == marks.front()};
  }
  return {};
}

}  // namespace

std::optional<Number> read_number(std::string_view text, char decimal) {
  text = trim(text);
  if (text.size() > kLongestNumber) return std::nullopt;
  if (decimal == '.' || text.find('.') == std::string_view::npos) {
    if (const auto value = parse_number(text)) return Number{*value};
  } else if (is_missing_number(text)) {
    return Number{NAN};
  }

  const bool percent = text.ends_with('%');
  if (percent) text = trim(text.substr(0, text.size() - 1));
  std::string plain;
  if (consume(text, "-") || consume(text, "\u2212") || consume(text, "\u2013")) {
    plain = "-";
  } else {
    consume(text, "+");
  }
  if (leading_digits(text) == 0 && !text.starts_with(decimal)) return std::nullopt;
  const Grouping grouping = take_whole_part(text, decimal, plain);
  const bool fraction = consume(text, {&decimal, 1});
  if (fraction) plain += '.';
  if (text.find_first_of(".,") != std::string_view::npos) return std::nullopt;
  if (grouping.groups > 0 && !fraction && !text.empty()) return std::nullopt;
  for (const char c : text) plain += fraction && (c == 'D' || c == 'd') ? 'e' : c;

  const auto value = parse_number(plain);
  if (!value || std::isnan(*value)) return std::nullopt;
  const bool ambiguous = grouping.by_other_mark && grouping.groups == 1 && !fraction;
  return Number{percent ? *value / 100 : *value, grouping.groups > 0 && !ambiguous, ambiguous};
}

bool is_number(std::string_view text) {
  auto number = read_number(text, '.');
  if (!number) number = read_number(text, ',');
  return number && !std::isnan(number->value);
}

}  // namespace deltadag::cli
