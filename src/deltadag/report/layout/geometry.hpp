#pragma once

#include <algorithm>
#include <cmath>

namespace deltadag::report {

/// In pixels, with y downwards.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  double squared_length() const { return x * x + y * y; }
  double length() const { return std::sqrt(squared_length()); }
  double cross(Point other) const { return x * other.y - y * other.x; }
};

struct Box {
  Point centre;
  Point half;  ///< Of the width and the height.

  Box padded(double margin) const { return {centre, half + Point{margin, margin}}; }

  /// The wider of the horizontal and the vertical gap; negative where the boxes overlap.
  double gap_to(const Box& other) const {
    return std::max(std::abs(centre.x - other.centre.x) - half.x - other.half.x,
                    std::abs(centre.y - other.centre.y) - half.y - other.half.y);
  }

  /// Where the ray from the centre towards `target` leaves the box.
  Point exit_towards(Point target) const {
    const Point ray = target - centre;
    return centre + ray * (1 / std::max(std::abs(ray.x) / half.x, std::abs(ray.y) / half.y));
  }

  bool touches(Point start, Point end) const {
    const Point reach = (end - start) * 0.5;
    const Point offset = start + reach - centre;
    return std::abs(offset.x) < half.x + std::abs(reach.x) &&
           std::abs(offset.y) < half.y + std::abs(reach.y) &&
           std::abs(offset.cross(reach)) < half.x * std::abs(reach.y) + half.y * std::abs(reach.x);
  }
};

/// Segments that only share an end do not cross.
inline bool segments_cross(Point a, Point b, Point c, Point d) {
  return (b - a).cross(c - a) * (b - a).cross(d - a) < 0 && (d - c).cross(a - c) * (d - c).cross(b - c) < 0;
}

/// Where a layout goes: from x = 0 to `width`, and as far down as it needs.
struct Strip {
  double width;
  double airiness;  ///< From 1: how far a graph of few nodes spreads into the room that it has.
};

/// An edge to lay out, by node number.
struct Tie {
  int from;
  int to;
  double weight = 1;  ///< How much it matters that the edge is short and clear.
};

}  // namespace deltadag::report
