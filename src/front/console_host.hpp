#pragma once

#include <chrono>
#include <exception>

#include "deltadag/base/workers.hpp"
#include "front/front.hpp"

namespace deltadag::front {

/// A console as the core's host. The core's threads are running when it calls, so nothing may be thrown then.
class ConsoleHost {
 public:
  explicit ConsoleHost(const Console& console) : console_(console) {}

  Host host();

  /// Clears the progress bar, and throws what the console threw.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  bool interrupted();
  void show(std::string_view stage, double fraction);

  const Console& console_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_check_ = start_;
  Clock::time_point last_bar_ = start_;
  std::size_t bar_width_ = 0;
  std::exception_ptr thrown_;
};

}  // namespace deltadag::front
