#include "deltadag/base/workers.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "deltadag/base/error.hpp"

namespace deltadag {
namespace {

TEST(Workers, RunEachUnitOnceAlsoWhenNested) {
  Workers workers(3);
  std::vector<int> runs(100);
  workers.for_each("outer", 10,
                   [&](int i) { workers.for_each("inner", 10, [&](int j) { ++runs[10 * i + j]; }); });
  EXPECT_EQ(runs, std::vector<int>(100, 1));
}

TEST(Workers, RethrowTheFailureOfTheLowestUnit) {
  Workers workers(3);
  try {
    workers.for_each("failing", 50, [](int unit) {
      if (unit >= 7) throw InputError("unit {}", unit);
    });
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(), "unit 7");
  }
}

TEST(Workers, StopALongUnitWhenTheHostAsks) {
  std::atomic<bool> started = false;
  Workers workers(2, {[&] { return started.load(); }, nullptr});
  const auto endless = [&](int /*unit*/) {
    for (started = true;;) workers.check();
  };
  EXPECT_THROW(workers.for_each("endless", 1, endless), Interrupted);
}

}  // namespace
}  // namespace deltadag
