#pragma once

#include <string>
#include <string_view>

#include "deltadag/fit/result.hpp"

namespace deltadag {

/// The text of run.json.
std::string run_to_json(const Run& run);

/// Throws InputError, naming `source`, at text that is no run.json or has a newer format.
Run run_from_json(std::string_view text, std::string_view source = "run.json");

}  // namespace deltadag
