#include "front/console_host.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "deltadag/report/progress_line.hpp"

namespace deltadag::front {
namespace {

// A check waits for Python's lock, and each bar is a message to a notebook.
constexpr std::chrono::milliseconds kBetweenChecks{40};
constexpr std::chrono::milliseconds kBetweenBars{200};

}  // namespace

Host ConsoleHost::host() {
  Host host;
  host.interrupted = [this] { return interrupted(); };
  if (console_.show_progress) {
    host.progress = [this](std::string_view stage, double fraction) { show(stage, fraction); };
  }
  return host;
}

bool ConsoleHost::interrupted() {
  if (!thrown_ && Clock::now() - last_check_ >= kBetweenChecks) {
    last_check_ = Clock::now();
    try {
      console_.check_interrupt();
    } catch (...) {
      thrown_ = std::current_exception();
    }
  }
  return thrown_ != nullptr;
}

void ConsoleHost::show(std::string_view stage, double fraction) {
  const auto now = Clock::now();
  if (thrown_ || now - start_ < kTimeWithoutProgress || now - last_bar_ < kBetweenBars) return;
  last_bar_ = now;
  const std::string line = progress_line(stage, fraction, now - start_);
  // Blanks cover the last line, since not every console knows the code that erases one.
  bar_width_ = std::max(bar_width_, line.size());
  try {
    console_.show_progress(fmt::format("\r{:<{}}", line, bar_width_));
  } catch (...) {
    thrown_ = std::current_exception();
  }
}

void ConsoleHost::finish() {
  const std::size_t width = std::exchange(bar_width_, 0);
  if (thrown_) std::rethrow_exception(thrown_);
  if (width > 0) console_.show_progress(fmt::format("\r{:<{}}\r", "", width));
}

}  // namespace deltadag::front
