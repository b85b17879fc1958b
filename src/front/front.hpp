#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "front/value.hpp"

namespace deltadag::front {

/// Both are called on the calling thread only. What they throw stops the work, and is thrown again by `call`.
struct Console {
  std::function<void()> check_interrupt;
  std::function<void(const std::string&)> show_progress;  ///< Empty for none.
};

/// Runs one of the operations in operations.hpp. Bad input throws std::invalid_argument.
Value call(std::string_view operation, Record arguments, const Console& console);

}  // namespace deltadag::front
