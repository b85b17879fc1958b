#include "front/messages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "deltadag/fit/settings.hpp"

namespace deltadag::front {
namespace {

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";

std::string_view leading_word(std::string_view text) {
  std::string_view word = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-."));
  while (word.ends_with('.')) word.remove_suffix(1);
  return word;
}

/// The word after a flag as it is written in a call; empty where it is only the next word of the sentence.
std::string value_in_call(const std::string& name, std::string_view word) {
  if (word.find_first_not_of("0123456789.") == std::string_view::npos) return std::string(word);
  const auto offers = [&](const Setting& setting) {
    return setting.name == name && std::ranges::count(setting.choices, word) > 0;
  };
  const bool chosen = std::ranges::any_of(settings(), offers) || (name == "order" && word == "columns");
  return chosen ? fmt::format("\"{}\"", word) : "";
}

}  // namespace

std::string flags_as_arguments(std::string_view message) {
  std::string text;
  while (!message.empty()) {
    const bool starts_word = text.empty() || std::string_view(" \n(").find(text.back()) != std::string::npos;
    if (!starts_word || !message.starts_with("--") || message.find_first_of(kLetters) != 2) {
      text += message.front();
      message.remove_prefix(1);
      continue;
    }
    const std::string_view flag = leading_word(message);
    message.remove_prefix(flag.size());
    std::string name(flag == "--out" ? "path" : flag.substr(2));
    std::ranges::replace(name, '-', '_');
    const std::string_view next = message.starts_with(' ') ? leading_word(message.substr(1)) : "";
    const std::string value = value_in_call(name, next);
    if (!value.empty()) message.remove_prefix(next.size() + 1);
    text += fmt::format("`{}{}{}`", name, value.empty() ? "" : "=", value);
  }
  return text;
}

Texts warnings_in(const Notes& notes) {
  Texts warnings;
  for (const Note& note : notes) {
    if (note.warning) warnings.push_back(flags_as_arguments(note.message));
  }
  return warnings;
}

}  // namespace deltadag::front
