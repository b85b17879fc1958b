#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "command.hpp"
#include "deltadag/fit/setting.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag::cli {

inline std::string default_text(const SettingValue& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* whole = std::get_if<std::int64_t>(&value); whole && *whole != 0)
    return fmt::to_string(*whole);
  if (const auto* number = std::get_if<double>(&value); number && *number != 0)
    return fmt::to_string(*number);
  if (const auto* numbers = std::get_if<Numbers>(&value)) return fmt::to_string(fmt::join(*numbers, ","));
  return {};
}

/// An option for each of the `settings()` in one section.
template <class Options>
void add_settings(Command& command, std::string_view section, Options& options) {
  command.section = section;
  for (const auto& setting : settings<Options>()) {
    if (setting.section != section) continue;
    const SettingValue initial = setting.get(options);
    const bool list = std::holds_alternative<Texts>(initial) || std::holds_alternative<Numbers>(initial);
    const auto set = [&setting, &options, list](const std::string& word) {
      setting.set(options, list ? split_list(word) : Texts{word});
    };
    std::string help = setting.help;
    if (!setting.choices.empty()) help += fmt::format(": {}", fmt::join(setting.choices, ", "));
    command.option(setting.flag(), set, setting.placeholder, help).default_text = default_text(initial);
  }
}

}  // namespace deltadag::cli
