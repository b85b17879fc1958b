#include "deltadag/report/figures/axis.hpp"

#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/figures/svg.hpp"

namespace deltadag::report {
namespace {

constexpr double kTick = 3;
constexpr double kUprightSpacing = 20;

/// Never wider than "-1.5e-5".
std::string tick_text(double value) {
  const double size = std::abs(value);
  if (size == 0) return "0";
  if (size >= 1e-3 && size < 1e5) return fmt::format("{:.5g}", value);
  const int power = static_cast<int>(std::floor(std::log10(size) + 1e-9));
  return fmt::format("{:.2g}e{}", value / std::pow(10, power), power);
}

}  // namespace

std::vector<double> Axis::ticks(double spacing) const {
  const double least = values.span() * spacing / std::abs(end - start);
  if (!std::isnormal(least)) return {};
  const double decade = std::pow(10, std::floor(std::log10(least)));
  double step = 10 * decade;
  for (const double multiple : {5, 2, 1}) {
    if (multiple * decade >= least) step = multiple * decade;
  }
  std::vector<double> result;
  const double first = std::ceil(values.low / step);
  for (int i = 0; i <= values.span() / step && (first + i) * step <= values.high; ++i) {
    result.push_back((first + i) * step);
  }
  return result;
}

Markup Axis::below(double y) const {
  double spacing = std::max(22.0, (end - start) / 10);
  for (const double value : ticks(spacing)) {
    spacing = std::max(spacing, text_width(tick_text(value), kSmallSize) + 8);
  }
  Markup axis = svg_line({start, y}, {end, y}, kMutedInk);
  for (const double value : ticks(spacing)) {
    const double x = (*this)(value);
    axis += svg_line({x, y}, {x, y + kTick}, kMutedInk);
    axis += svg_text({x, y + kTick + kLine / 2}, tick_text(value), kSmallMiddle);
  }
  return axis;
}

double Axis::breadth() const {
  double widest = 0;
  for (const double value : ticks(kUprightSpacing))
    widest = std::max(widest, text_width(tick_text(value), kSmallSize));
  return widest + kTick + 2;
}

Markup Axis::beside(double x) const {
  Markup axis = svg_line({x, start}, {x, end}, kMutedInk);
  for (const double value : ticks(kUprightSpacing)) {
    const double y = (*this)(value);
    axis += svg_line({x - kTick, y}, {x, y}, kMutedInk);
    axis += svg_text({x - kTick - 2, y}, tick_text(value), kSmallEnd);
  }
  return axis;
}

}  // namespace deltadag::report
