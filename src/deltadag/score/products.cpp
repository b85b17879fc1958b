#include "deltadag/score/products.hpp"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "deltadag/score/products.cpp"
#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace deltadag::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, 8>;

// Three vectors by four columns is twelve accumulators, which fit every target's registers.
constexpr int kPanel = 24;
constexpr int kStrip = 4;
constexpr int kChunk = 256;

using Strip = std::array<const double*, kStrip>;
using Tile = std::array<std::array<double, kPanel>, kStrip>;

HWY_INLINE void multiply(const double* panel, const Strip& strip, int rows, Tile& tile) {
  const Tag d;
  const int lanes = static_cast<int>(hn::Lanes(d));
  for (int at = 0; at < kPanel; at += 3 * lanes) {
    // Scalable vectors cannot be kept in arrays.
    auto a0 = hn::Zero(d), a1 = a0, a2 = a0, b0 = a0, b1 = a0, b2 = a0;  // NOLINT
    auto c0 = a0, c1 = a0, c2 = a0, e0 = a0, e1 = a0, e2 = a0;           // NOLINT
    for (int row = 0; row < rows; ++row) {
      const double* packed = panel + row * kPanel + at;
      const auto x0 = hn::LoadU(d, packed);
      const auto x1 = hn::LoadU(d, packed + lanes);
      const auto x2 = hn::LoadU(d, packed + 2 * lanes);
      const auto accumulate = [&](int column, auto& s0, auto& s1, auto& s2) HWY_ATTR {
        const auto y = hn::Set(d, strip[column][row]);
        s0 = hn::MulAdd(x0, y, s0);
        s1 = hn::MulAdd(x1, y, s1);
        s2 = hn::MulAdd(x2, y, s2);
      };
      accumulate(0, a0, a1, a2);
      accumulate(1, b0, b1, b2);
      accumulate(2, c0, c1, c2);
      accumulate(3, e0, e1, e2);
    }
    const auto store = [&](int column, auto s0, auto s1, auto s2) HWY_ATTR {
      hn::StoreU(s0, d, &tile[column][at]);
      hn::StoreU(s1, d, &tile[column][at + lanes]);
      hn::StoreU(s2, d, &tile[column][at + 2 * lanes]);
    };
    store(0, a0, a1, a2);
    store(1, b0, b1, b2);
    store(2, c0, c1, c2);
    store(3, e0, e1, e2);
  }
}

void cross(const Matrix& values, std::span<const int> left, int right, std::span<double* const> out) {
  const int panels = (count(left) + kPanel - 1) / kPanel;
  const int height = std::min(kChunk, values.rows());
  const std::size_t size = static_cast<std::size_t>(panels) * kPanel * height;
  const auto storage = hwy::AllocateAligned<double>(size);
  double* packed = storage.get();
  std::fill_n(packed, size, 0.0);
  Tile tile;

  for (int first = 0; first < values.rows(); first += kChunk) {
    const int rows = std::min(kChunk, values.rows() - first);
    for (int i = 0; i < count(left); ++i) {
      const double* source = &values.column(left[i])[first];
      double* target = packed + i / kPanel * kPanel * height + i % kPanel;
      for (int row = 0; row < rows; ++row) target[row * kPanel] = source[row];
    }
    for (int j = 0; j < right; j += kStrip) {
      Strip strip;
      for (int c = 0; c < kStrip; ++c) strip[c] = &values.column(std::min(j + c, right - 1))[first];
      const int width = std::min(kStrip, right - j);
      for (int panel = 0; panel < panels; ++panel) {
        multiply(packed + panel * kPanel * height, strip, rows, tile);
        const int filled = std::min(kPanel, count(left) - panel * kPanel);
        for (int i = 0; i < filled; ++i) {
          for (int c = 0; c < width; ++c) out[panel * kPanel + i][j + c] += tile[c][i];
        }
      }
    }
  }
}

double inner(const double* a, const double* b, int size) {
  const Tag d;
  const int lanes = static_cast<int>(hn::Lanes(d));
  auto even = hn::Zero(d);
  auto odd = even;
  int i = 0;
  for (; i + 2 * lanes <= size; i += 2 * lanes) {
    even = hn::MulAdd(hn::LoadU(d, a + i), hn::LoadU(d, b + i), even);
    odd = hn::MulAdd(hn::LoadU(d, a + i + lanes), hn::LoadU(d, b + i + lanes), odd);
  }
  double sum = hn::GetLane(hn::SumOfLanes(d, hn::Add(even, odd)));
  for (; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

void scaled(double factor, const double* x, double* y, int size) {
  const Tag d;
  const int lanes = static_cast<int>(hn::Lanes(d));
  int i = 0;
  for (; i + lanes <= size; i += lanes) {
    hn::StoreU(hn::MulAdd(hn::Set(d, factor), hn::LoadU(d, x + i), hn::LoadU(d, y + i)), d, y + i);
  }
  for (; i < size; ++i) y[i] += factor * x[i];
}

}  // namespace deltadag::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace deltadag {

HWY_EXPORT(cross);
HWY_EXPORT(inner);
HWY_EXPORT(scaled);

void add_cross_products(const Matrix& values, std::span<const int> left, int right,
                        std::span<double* const> out) {
  HWY_DYNAMIC_DISPATCH(cross)(values, left, right, out);
}

double dot(std::span<const double> a, std::span<const double> b) {
  return HWY_DYNAMIC_DISPATCH(inner)(a.data(), b.data(), count(a));
}

void add_scaled(double factor, std::span<const double> x, std::span<double> y) {
  HWY_DYNAMIC_DISPATCH(scaled)(factor, x.data(), y.data(), count(x));
}

}  // namespace deltadag
#endif
