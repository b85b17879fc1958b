#include "deltadag/fit/setting_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {

bool Interval::holds(double x) const {
  return std::isfinite(x) && (open ? low < x && x < high : low <= x && x <= high);
}

std::string Interval::words() const {
  if (high == kNoBound) return open ? fmt::format("above {}", low) : fmt::format("of {} or more", low);
  return open ? fmt::format("above {} and below {}", low, high) : fmt::format("from {} to {}", low, high);
}

std::string flag_of(std::string name) {
  std::ranges::replace(name, '_', '-');
  return "--" + name;
}

Texts words_of(const SettingValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return {*flag ? "true" : "false"};
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return {std::to_string(*whole)};
  if (const auto* number = std::get_if<double>(&value)) return {fmt::to_string(*number)};
  if (const auto* text = std::get_if<std::string>(&value)) return {*text};
  if (const auto* numbers = std::get_if<Numbers>(&value)) return as_texts(Column{"", *numbers});
  return std::get<Texts>(value);
}

std::string one_word(const SettingValue& value, const std::string& name) {
  const Texts words = words_of(value);
  if (words.size() != 1) throw InputError("{} takes one value, not {}.", flag_of(name), words.size());
  return words.front();
}

double number_in(const std::string& word, Interval interval, bool whole, const std::string& name) {
  const auto number = parse_number(word);
  if (number && interval.holds(*number) && (!whole || *number == std::floor(*number))) return *number;
  throw InputError("{} must be a {}number {}, not {}.", flag_of(name), whole ? "whole " : "",
                   interval.words(), quote(word));
}

int choice_in(const Texts& choices, const SettingValue& value, const std::string& name) {
  std::string word = fold(one_word(value, name));
  std::ranges::replace(word, '_', '-');
  const auto found = std::ranges::find(choices, word);
  if (found == choices.end()) {
    throw InputError("{} must be one of {}; not {}.", flag_of(name), fmt::join(choices, ", "), quote(word));
  }
  return static_cast<int>(found - choices.begin());
}

}  // namespace deltadag
