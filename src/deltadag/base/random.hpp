#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <string_view>
#include <utility>

#include "deltadag/base/matrix.hpp"

namespace deltadag {

/// SplitMix64 with its own distributions: the standard library's differ between compilers.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  /// An independent stream for a unit of work, whichever thread or shard runs it.
  Random stream(std::uint64_t unit) const { return Random(state_ ^ mix(unit + kStep)); }
  Random stream(std::string_view name) const {
    Random result = *this;
    for (const unsigned char letter : name) result = result.stream(letter);
    return result;
  }

  std::uint64_t bits() { return mix(state_ += kStep); }
  /// In the open interval (0, 1).
  double uniform() { return (static_cast<double>(bits() >> 12) + 0.5) * 0x1p-52; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  int below(int bound) { return static_cast<int>(uniform() * bound); }
  bool chance(double probability) { return uniform() < probability; }
  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  /// An index with probability proportional to its weight. `total` is their sum, and positive.
  int pick(std::span<const double> weights, double total) {
    double rest = uniform() * total;
    int last_positive = 0;
    for (int i = 0; i < count(weights); ++i) {
      if (weights[i] <= 0) continue;
      if ((rest -= weights[i]) <= 0) return i;
      last_positive = i;
    }
    return last_positive;
  }

  template <class Container>
  void shuffle(Container& items) {
    for (int i = count(items) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::uint64_t state_;
};

}  // namespace deltadag
