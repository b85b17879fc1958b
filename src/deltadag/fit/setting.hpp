#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "deltadag/data/table.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/input/names.hpp"

namespace deltadag {

/// As in "--min-probability".
std::string flag_of(std::string name);

/// The value of a setting, in types that every front has. A choice is its name.
using SettingValue = std::variant<bool, std::int64_t, double, std::string, Texts, Numbers>;

/// One field of an options struct. The command line, run.json, Python and R are all driven by these.
template <class Options>
struct SettingOf {
  std::string name;         ///< With underscores, as in "min_probability".
  std::string section;      ///< A heading for the help, such as "Data".
  std::string placeholder;  ///< What the value is, as in "COLUMN"; empty for a switch.
  std::string help;
  Texts choices;  ///< Empty unless the value is one of a few names.

  /// `get(Options{})` gives the default, and with it the type.
  std::function<SettingValue(const Options&)> get;
  /// Converts where nothing is lost (2.0 or "2" to 2; one item to a list), and checks the range.
  std::function<void(Options&, const SettingValue&)> set;

  std::string flag() const { return flag_of(name); }
};

/// Specialised beside each command's options.
template <class Options = FitOptions>
const std::vector<SettingOf<Options>>& settings();

/// By name, with underscores or hyphens. Throws InputError at an unknown name or a bad value.
template <class Options>
void set_option(Options& options, std::string_view name, const SettingValue& value) {
  Texts names;
  for (const auto& setting : settings<Options>()) names.push_back(setting.name);
  std::string key(name);
  std::replace(key.begin(), key.end(), '-', '_');
  settings<Options>()[NameIndex(names, "option").at(key, "options")].set(options, value);
}

/// Throws InputError at a value that `set_option` would refuse.
template <class Options>
void check_ranges(const Options& options) {
  Options scratch;
  for (const auto& setting : settings<Options>()) setting.set(scratch, setting.get(options));
}

}  // namespace deltadag
