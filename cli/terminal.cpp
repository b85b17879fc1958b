#include "terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <string>

#include "deltadag/report/progress_line.hpp"
#include "store/memory.hpp"

namespace deltadag::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};

bool bar_shown = false;
volatile std::sig_atomic_t held_signal = 0;

void draw_bar(std::string_view stage, double fraction, Clock::duration elapsed) {
  fmt::print(stderr, "\r{}\x1b[K", progress_line(stage, fraction, elapsed));
  bar_shown = true;
}

void hold_signal(int signal) { held_signal = signal; }

/// A signal that the caller ignores, as nohup does, stays ignored.
void handle_ending_signals(void (*handler)(int)) {
  for (const int signal : kEndingSignals) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

Host terminal_host() {
  Host host;
  host.available_memory = available_memory();
  if (isatty(STDERR_FILENO) == 0) return host;
  host.progress = [start = Clock::now()](std::string_view stage, double fraction) {
    if (const auto elapsed = Clock::now() - start; elapsed > kTimeWithoutProgress)
      draw_bar(stage, fraction, elapsed);
  };
  return host;
}

void clear_progress() {
  if (bar_shown) std::fputs("\r\x1b[K", stderr);
  bar_shown = false;
}

void print_message(std::string_view kind, std::string_view message) {
  clear_progress();
  // Names come from files, and must not steer the terminal.
  std::string line = fmt::format("{}: {}\n", kind, message);
  std::ranges::replace_if(
      line, [](unsigned char c) { return c < ' ' && c != '\n'; }, ' ');
  std::fputs(line.c_str(), stderr);
}

void print_warnings(const Notes& notes) {
  for (const Note& note : notes) {
    if (note.warning) print_message("warning", note.message);
  }
}

DeferredSignals::DeferredSignals() {
  handle_ending_signals(hold_signal);
  // A limit on file size is then a failed write, which is cleaned up after.
  std::signal(SIGXFSZ, SIG_IGN);
}

DeferredSignals::~DeferredSignals() {
  handle_ending_signals(SIG_DFL);
  if (held_signal != 0) std::raise(held_signal);
}

bool DeferredSignals::pending() { return held_signal != 0; }

}  // namespace deltadag::cli
