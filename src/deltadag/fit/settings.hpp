#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "deltadag/data/table.hpp"
#include "deltadag/fit/options.hpp"

namespace deltadag {

/// The value of a setting, in types that every front has. A choice is its name.
using SettingValue = std::variant<bool, std::int64_t, double, std::string, Texts, Numbers>;

/// One field of FitOptions. The command line, run.json, Python and R are all driven by these.
struct Setting {
  std::string name;         ///< With underscores, as in "min_probability".
  std::string section;      ///< "Data", "Model", "Calls" or "Running".
  std::string placeholder;  ///< What the value is, as in "COLUMN"; empty for a switch.
  std::string help;
  Texts choices;  ///< Empty unless the value is one of a few names.

  /// `get(FitOptions{})` gives the default, and with it the type.
  std::function<SettingValue(const FitOptions&)> get;
  /// Converts where nothing is lost (2.0 or "2" to 2; one item to a list), and checks the range.
  std::function<void(FitOptions&, const SettingValue&)> set;

  /// As in "--min-probability".
  std::string flag() const;
};

const std::vector<Setting>& settings();

/// By name, with underscores or hyphens. Throws InputError at an unknown name or a bad value.
void set_option(FitOptions& options, std::string_view name, const SettingValue& value);

/// Throws InputError at a value out of range, or at options that exclude each other.
void validate(const FitOptions& options);

}  // namespace deltadag
