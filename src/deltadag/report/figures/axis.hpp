#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "deltadag/report/markup.hpp"

namespace deltadag::report {

/// The extent of the finite values that were added.
struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void add(double value) {
    if (!std::isfinite(value)) return;
    low = std::min(low, value);
    high = std::max(high, value);
  }
  double span() const { return high > low ? high - low : 0; }
  double middle() const { return high >= low ? (low + high) / 2 : 0; }
  /// Of the given span, about the same middle.
  Extent resized(double span) const { return {middle() - span / 2, middle() + span / 2}; }
  /// With a margin, and never a single point.
  Extent padded() const { return resized(span() > 0 ? 1.1 * span() : 1 + std::abs(middle())); }
};

/// Maps values to the pixels from `start` to `end`.
struct Axis {
  Extent values;
  double start;
  double end;

  double operator()(double value) const {
    return start + (end - start) * (value - values.low) / values.span();
  }
  /// Round values, at least `spacing` pixels apart.
  std::vector<double> ticks(double spacing) const;
  /// The axis, drawn under a plot at `y` or to its left at `x`.
  Markup below(double y) const;
  Markup beside(double x) const;
  /// How much room `beside` takes.
  double breadth() const;
};

}  // namespace deltadag::report
