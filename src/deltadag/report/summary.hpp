#pragma once

#include <string>

#include "deltadag/fit/result.hpp"

namespace deltadag {

/// The answer in a screenful, for the terminal and for printing a result in Python or R.
/// It ends with a newline.
std::string summary_text(const Result& result);

}  // namespace deltadag
