#pragma once

#include <string>
#include <string_view>

#include "deltadag/data/note.hpp"
#include "deltadag/data/table.hpp"

namespace deltadag::front {

/// The core's messages name options as flags. "Add --min-probability 0" becomes "Add `min_probability=0`".
std::string flags_as_arguments(std::string_view message);

Texts warnings_in(const Notes& notes);

}  // namespace deltadag::front
