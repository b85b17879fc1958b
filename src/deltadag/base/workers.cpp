#include "deltadag/base/workers.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

#include "deltadag/base/error.hpp"

namespace deltadag {
namespace {

constexpr std::chrono::milliseconds kPollInterval{50};

thread_local int nesting = 0;
thread_local double share_reported = 0;

// A cluster job sees all the machine's cores but may use only a few.
int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace

Workers::Workers(int threads, Host host)
    : threads_(threads > 0 ? threads : usable_cores()), host_(std::move(host)) {}

void Workers::check() const {
  if (stop_.load(std::memory_order_relaxed)) throw Interrupted();
}

void Workers::advance(double share) {
  check();
  if (nesting > 2) return;
  share_reported += share;
  done_ += share;
}

void Workers::poll(std::string_view stage, int units) {
  if (host_.interrupted && host_.interrupted()) stop_ = true;
  if (host_.progress) host_.progress(stage, std::min(1.0, done_ / units));
}

void Workers::for_each(std::string_view stage, int units, const std::function<void(int)>& work) {
  if (nesting > 0) {
    struct Nested {
      Nested() { nesting += 2; }
      ~Nested() { nesting -= 2; }
    } const nested;
    for (int unit = 0; unit < units; ++unit) {
      check();
      work(unit);
    }
    return;
  }

  std::mutex mutex;
  std::condition_variable finished;
  std::atomic<int> next = 0;
  std::exception_ptr failure;
  int failed_unit = units;
  int running = std::min(threads_, units);
  done_ = 0;

  const auto drain = [&] {
    nesting = 1;
    for (int unit = next++; unit < units && !stop_; unit = next++) {
      try {
        share_reported = 0;
        work(unit);
        done_ += 1 - share_reported;
      } catch (...) {
        const std::lock_guard lock(mutex);
        if (unit < failed_unit) {
          failed_unit = unit;
          failure = std::current_exception();
        }
        next = units;
      }
    }
    const std::lock_guard lock(mutex);
    --running;
    finished.notify_one();
  };

  if (host_.interrupted && host_.interrupted()) stop_ = true;
  {
    std::vector<std::jthread> pool;
    for (int left = running; left > 0; --left) pool.emplace_back(drain);
    std::unique_lock lock(mutex);
    while (!finished.wait_for(lock, kPollInterval, [&] { return running == 0; })) poll(stage, units);
  }
  check();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace deltadag
