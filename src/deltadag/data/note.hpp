#pragma once

#include <string>
#include <vector>

namespace deltadag {

/// Something that was found in the data or done to them, which the user must be told.
struct Note {
  std::string topic;               ///< A stable key for programs, such as "constant_columns".
  std::string message;             ///< One or two sentences; names at most a few of `names`.
  std::vector<std::string> names;  ///< Every variable, group or sample concerned.
  bool warning = false;            ///< The user should look before trusting the result.
};

using Notes = std::vector<Note>;

/// "a, b, c and 5 more", for messages.
std::string name_some(const std::vector<std::string>& names);

}  // namespace deltadag
