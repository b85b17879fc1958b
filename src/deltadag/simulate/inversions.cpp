#include "deltadag/simulate/inversions.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace deltadag {
namespace {

/// The rate at which Mallows's distribution expects this many inversions. It is uniform given their number.
double mallows_rate(int size, double inversions) {
  double low = 1e-9;
  double high = 50;
  for (int step = 0; step < 40; ++step) {
    const double rate = std::sqrt(low * high);
    double expected = 0;
    for (int places = 2; places <= size; ++places) {
      expected += 1 / std::expm1(rate) - places / std::expm1(rate * places);
    }
    (expected > inversions ? low : high) = rate;
  }
  return low;
}

}  // namespace

std::vector<int> order_with_inversions(int size, double share, Random random) {
  const std::int64_t pairs = std::int64_t{size} * (size - 1) / 2;
  const std::int64_t wanted = std::llround(share * static_cast<double>(pairs));
  const bool reversed = 2 * wanted > pairs;
  std::int64_t missing = reversed ? pairs - wanted : wanted;

  // Item i jumps ahead of jumps[i] smaller ones: a truncated geometric number, nudged to the exact total.
  std::vector<int> jumps(size);
  if (missing > 0) {
    const double rate = mallows_rate(size, static_cast<double>(missing));
    for (int i = 1; i < size; ++i) {
      const double jump = -std::log1p(random.uniform() * std::expm1(-rate * (i + 1))) / rate;
      missing -= jumps[i] = std::min(i, static_cast<int>(jump));
    }
  }
  while (missing != 0) {
    const int i = random.below(size);
    const int step = missing > 0 ? 1 : -1;
    if (jumps[i] + step < 0 || jumps[i] + step > i) continue;
    jumps[i] += step;
    missing -= step;
  }

  std::vector<int> order;
  for (int i = 0; i < size; ++i) order.insert(order.end() - jumps[i], i);
  if (reversed) std::reverse(order.begin(), order.end());
  return order;
}

}  // namespace deltadag
