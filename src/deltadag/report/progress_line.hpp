#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <string_view>

namespace deltadag {

/// Work that ends sooner shows no bar.
inline constexpr std::chrono::seconds kTimeWithoutProgress{1};

inline std::string progress_line(std::string_view stage, double fraction, std::chrono::nanoseconds elapsed) {
  constexpr int kBarWidth = 24;
  const int filled = std::clamp(static_cast<int>(fraction * kBarWidth), 0, kBarWidth);
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(elapsed).count();
  return fmt::format("[{:#<{}}{:<{}}] {:3.0f}%  {}:{:02}  {:.36}", "", filled, "", kBarWidth - filled,
                     100 * fraction, seconds / 60, seconds % 60, stage);
}

}  // namespace deltadag
