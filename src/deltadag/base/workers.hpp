#pragma once

#include <atomic>
#include <functional>
#include <string_view>

namespace deltadag {

/// What a front supplies. Each is optional; the functions are called on the calling thread only.
struct Host {
  std::function<bool()> interrupted;
  std::function<void(std::string_view stage, double fraction)> progress;
  double available_memory = 0;  ///< In bytes; 0 is unknown.
};

/// Runs units of work on threads while the calling thread polls the host.
class Workers {
 public:
  /// `threads` = 0 uses every core that the process may run on.
  explicit Workers(int threads = 1, Host host = {});

  int threads() const { return threads_; }

  /// Calls `work(0)` to `work(units - 1)`, and rethrows the failure of the lowest unit.
  /// Called from inside a unit, it runs in place.
  void for_each(std::string_view stage, int units, const std::function<void(int)>& work);

  /// For long units: throws Interrupted once the host has asked to stop.
  void check() const;

  /// For long units: adds a share (of one unit) to the progress shown, until the unit ends.
  void advance(double share);

 private:
  void poll(std::string_view stage, int units);

  int threads_;
  Host host_;
  std::atomic<bool> stop_ = false;
  std::atomic<double> done_ = 0;
};

}  // namespace deltadag
