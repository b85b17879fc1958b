#pragma once

#include <string_view>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/note.hpp"

namespace deltadag::cli {

/// Draws a progress bar on standard error, if that is a terminal and the run has taken a second.
/// It needs no `interrupted`: nothing is written yet, so Ctrl-C simply ends the process.
Host terminal_host();

/// Clears the bar. Call it before writing to standard output.
void clear_progress();

/// "kind: message", on standard error.
void print_message(std::string_view kind, std::string_view message);

/// The notes that are warnings, on standard error.
void print_warnings(const Notes& notes);

/// Holds back Ctrl-C and other requests to end while files are written. The writer polls `pending` and
/// cleans up; the signal then takes effect at the end of the scope.
class DeferredSignals {
 public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals();

  static bool pending();
};

}  // namespace deltadag::cli
