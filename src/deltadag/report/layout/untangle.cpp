#include "deltadag/report/layout/untangle.hpp"

#include <limits>
#include <set>

namespace deltadag::report {
namespace {

// Pixels.
constexpr double kLeastGap = 6;
constexpr double kRoomyGap = 20;
constexpr double kReadableTie = 44;  // Shows a dash pattern and an arrowhead.
constexpr double kClearance = 6;
constexpr double kFar = 110;

// Costs, against 1 for a crossing.
constexpr double kThroughBox = 30;
constexpr double kStubbyTie = 16;
constexpr double kCrowding = 2;
constexpr double kStretch = 0.3;
constexpr double kDrift = 0.6;
constexpr double kOverlap = std::numeric_limits<double>::infinity();

double shortfall(double value, double wanted) { return std::max(0.0, 1 - value / wanted); }

class Untangler {
 public:
  Untangler(std::vector<Box>& boxes, const std::vector<Tie>& ties, Strip strip, Random& random)
      : boxes_(boxes), homes_(boxes), ties_(ties), strip_(strip), random_(random) {
    for (const Box& box : boxes) {
      top_ = std::min(top_, box.centre.y);
      bottom_ = std::max(bottom_, box.centre.y);
    }
  }

  /// The strip has no end, so a widening search always finds a free place.
  void separate() {
    for (int node = 0; node < count(boxes_); ++node) {
      Box& box = boxes_[node];
      const auto overlaps = [&](const Box& earlier) { return box.gap_to(earlier) < kLeastGap; };
      int radius = 0;
      do {
        box.centre = near(homes_[node], radius++);
      } while (std::any_of(boxes_.begin(), boxes_.begin() + node, overlaps));
    }
  }

  void improve(int node, double radius, int tries) {
    double least = cost(node, boxes_[node], kOverlap);
    for (int attempt = 0; attempt < tries; ++attempt) {
      const Box moved{near(boxes_[node], radius * random_.uniform()), boxes_[node].half};
      const double moved_cost = cost(node, moved, least);
      if (moved_cost >= least) continue;
      least = moved_cost;
      boxes_[node] = moved;
    }
  }

  /// The nodes whose boxes a tie runs through, which would suggest an edge that is not there, and its ends.
  std::set<int> obstructed() const {
    std::set<int> nodes;
    for (const Tie& tie : ties_) {
      for (int node = 0; node < count(boxes_); ++node) {
        if (node == tie.from || node == tie.to) continue;
        if (boxes_[node].padded(kClearance).touches(boxes_[tie.from].centre, boxes_[tie.to].centre))
          nodes.insert({node, tie.from, tie.to});
      }
    }
    return nodes;
  }

  double clutter() const {
    double total = 0;
    for (int node = 0; node < count(boxes_); ++node) total += cost(node, boxes_[node], kOverlap);
    return total;
  }

 private:
  Point near(const Box& box, double radius) {
    const Point place = box.centre + Point{random_.uniform(-1, 1), random_.uniform(-1, 1)} * radius;
    return {std::max(box.half.x, std::min(place.x, strip_.width - box.half.x)), place.y};
  }

  /// Of putting `node` at `box`. The sum stops once it passes `bound`.
  double cost(int node, const Box& box, double bound) const {
    double total = kDrift * (box.centre - homes_[node].centre).squared_length() / (kFar * kFar);
    total += std::max({0.0, top_ - box.centre.y, box.centre.y - bottom_}) / kRoomyGap;
    for (int other = 0; other < count(boxes_); ++other) {
      if (other == node) continue;
      const double gap = box.gap_to(boxes_[other]);
      if (gap < kLeastGap) return kOverlap;
      if (gap < kRoomyGap) total += kCrowding * shortfall(gap, kRoomyGap);
    }
    const Box keep_clear = box.padded(kClearance);
    for (const Tie& tie : ties_) {
      if (tie.from == node || tie.to == node) {
        total += tie.weight * tie_cost(node, box, tie.from + tie.to - node);
      } else if (keep_clear.touches(boxes_[tie.from].centre, boxes_[tie.to].centre)) {
        total += tie.weight * kThroughBox;
      }
      if (total >= bound) break;
    }
    return total;
  }

  double tie_cost(int node, const Box& box, int neighbour) const {
    const Point start = box.centre;
    const Point end = boxes_[neighbour].centre;
    const double visible = (box.exit_towards(end) - boxes_[neighbour].exit_towards(start)).length();
    double total =
        kStubbyTie * shortfall(visible, kReadableTie * strip_.airiness) + kStretch * visible / kFar;
    for (int other = 0; other < count(boxes_); ++other) {
      if (other == node || other == neighbour) continue;
      if (boxes_[other].padded(kClearance).touches(start, end)) total += kThroughBox;
    }
    for (const Tie& tie : ties_) {
      if (tie.from == node || tie.to == node) continue;
      if (segments_cross(start, end, boxes_[tie.from].centre, boxes_[tie.to].centre)) total += tie.weight;
    }
    return total;
  }

  std::vector<Box>& boxes_;
  std::vector<Box> homes_;
  const std::vector<Tie>& ties_;
  Strip strip_;
  double top_ = kOverlap;
  double bottom_ = -kOverlap;
  Random& random_;
};

}  // namespace

double untangle(std::vector<Box>& boxes, const std::vector<Tie>& ties, Strip strip, Random& random) {
  constexpr int kRounds = 30;
  constexpr int kTries = 6;
  Untangler untangler(boxes, ties, strip, random);
  untangler.separate();
  for (int round = 0; round < kRounds; ++round) {
    const double radius = kRoomyGap + 1.5 * kFar * (kRounds - 1 - round) / kRounds;
    for (int node = 0; node < count(boxes); ++node) untangler.improve(node, radius, kTries);
    if (round % 3 != 0) continue;
    for (const int node : untangler.obstructed()) untangler.improve(node, 2 * kFar, 8 * kTries);
  }
  return untangler.clutter();
}

}  // namespace deltadag::report
