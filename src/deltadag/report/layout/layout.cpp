#include "deltadag/report/layout/layout.hpp"

#include <limits>
#include <numbers>
#include <numeric>

#include "deltadag/report/layout/stress.hpp"
#include "deltadag/report/layout/untangle.hpp"

namespace deltadag::report {
namespace {

/// A connected part, with its own numbering.
struct Component {
  std::vector<int> nodes;
  std::vector<Box> boxes;
  std::vector<Tie> ties;
};

std::vector<Component> components_of(const std::vector<Box>& boxes, const std::vector<Tie>& ties) {
  std::vector<int> owner(boxes.size());
  std::iota(owner.begin(), owner.end(), 0);
  for (const Tie& tie : ties) {
    const int kept = std::min(owner[tie.from], owner[tie.to]);
    const int merged = std::max(owner[tie.from], owner[tie.to]);
    std::replace(owner.begin(), owner.end(), merged, kept);
  }
  std::vector<Component> components(boxes.size());
  std::vector<int> local(boxes.size());
  for (int node = 0; node < count(boxes); ++node) {
    Component& component = components[owner[node]];
    local[node] = count(component.nodes);
    component.nodes.push_back(node);
    component.boxes.push_back(boxes[node]);
  }
  for (const Tie& tie : ties) {
    components[owner[tie.from]].ties.push_back({local[tie.from], local[tie.to], tie.weight});
  }
  std::erase_if(components, [](const Component& component) { return component.nodes.empty(); });
  std::stable_sort(components.begin(), components.end(),
                   [](const Component& a, const Component& b) { return a.nodes.size() > b.nodes.size(); });
  return components;
}

Box bounds_of(const std::vector<Box>& boxes) {
  Point low = boxes.front().centre;
  Point high = low;
  for (const Box& box : boxes) {
    low = {std::min(low.x, box.centre.x - box.half.x), std::min(low.y, box.centre.y - box.half.y)};
    high = {std::max(high.x, box.centre.x + box.half.x), std::max(high.y, box.centre.y + box.half.y)};
  }
  return {(low + high) * 0.5, (high - low) * 0.5};
}

/// Turns unit-length places by `angle` and scales them to pixels: larger where the graph is dense, and
/// taller where the strip squeezes it.
std::vector<Box> into_strip(const Component& component, const std::vector<Point>& places, double angle,
                            Strip strip) {
  const double width = strip.width;
  const int nodes = count(places);
  const Point turn{std::cos(angle), std::sin(angle)};
  std::vector<Box> turned;
  double label = 0;
  for (int node = 0; node < nodes; ++node) {
    turned.push_back({{places[node].x * turn.x - places[node].y * turn.y,
                       places[node].x * turn.y + places[node].y * turn.x},
                      {}});
    label += 2 * component.boxes[node].half.x / nodes;
  }
  const Box bounds = bounds_of(turned);
  const Point span = bounds.half * 2;
  const double room = 0.7 * std::max(nodes, count(component.ties));
  const double spread = std::max(1.0, std::sqrt(room / ((span.x + 0.5) * (span.y + 0.5))));
  const Point natural = Point{label + 52, 68} * spread;
  const double squeeze = std::clamp((width - label) / (natural.x * span.x + 1), 0.05, 1.0);
  const double sparse = std::min(1.0, spread * std::sqrt(room / ((span.x + 1) * (span.y + 1))));
  const double airiness = std::max(1.0, strip.airiness / std::sqrt(spread));
  const Point scale{
      std::max(natural.x * squeeze, std::min(natural.x * airiness, (width - label) / (span.x + 0.1))),
      natural.y * std::max(0.8 * airiness, sparse / std::pow(squeeze, 0.75))};

  std::vector<Box> boxes = component.boxes;
  for (int node = 0; node < nodes; ++node) {
    const Point offset = turned[node].centre - bounds.centre;
    boxes[node].centre = {width / 2 + offset.x * scale.x, offset.y * scale.y};
  }
  return boxes;
}

/// Prefers a low drawing whose ties run down or to the right.
std::vector<Box> best_turn(const Component& component, const std::vector<Point>& places, Strip strip) {
  constexpr int kAngles = 36;
  std::vector<Box> best;
  double least = std::numeric_limits<double>::infinity();
  for (int step = 0; step < kAngles; ++step) {
    std::vector<Box> boxes = into_strip(component, places, 2 * std::numbers::pi * step / kAngles, strip);
    double cost = bounds_of(boxes).half.y;
    for (const Tie& tie : component.ties) {
      const Point run = boxes[tie.to].centre - boxes[tie.from].centre;
      cost -= (0.4 * run.y + 0.1 * run.x) / count(component.ties);
    }
    if (cost >= least) continue;
    least = cost;
    best = std::move(boxes);
  }
  return best;
}

void arrange(Component& component, Strip strip) {
  const int nodes = count(component.nodes);
  if (nodes == 2) {
    Box& second = component.boxes[1];
    const double apart = component.boxes[0].half.x + 56 * strip.airiness + second.half.x;
    const bool fits = apart + component.boxes[0].half.x + second.half.x <= strip.width;
    second.centre = component.boxes[0].centre + (fits ? Point{apart, 0} : Point{0, 68});
  }
  if (nodes <= 2) return;

  const int starts = std::clamp(400 / count(component.ties), 1, 6);
  Random random(1);
  double least = std::numeric_limits<double>::infinity();
  for (int start = 0; start < starts; ++start) {
    std::vector<Box> boxes = best_turn(component, minimise_stress(nodes, component.ties, random), strip);
    const double clutter = untangle(boxes, component.ties, strip, random);
    if (clutter >= least) continue;
    least = clutter;
    component.boxes = std::move(boxes);
  }
}

/// Fills centred shelves, each with every waiting component that still fits.
double shelve(std::vector<Component> waiting, Strip strip, std::vector<Box>& boxes) {
  const double width = strip.width;
  const Point apart = Point{28, 22} * (strip.airiness * strip.airiness);
  double top = 0;
  while (!waiting.empty()) {
    std::vector<Component> shelf;
    std::vector<Component> later;
    Point used{-apart.x, 0};
    for (Component& component : waiting) {
      const Point size = bounds_of(component.boxes).half * 2;
      const bool fits = shelf.empty() || used.x + apart.x + size.x <= width;
      if (fits) used = {used.x + apart.x + size.x, std::max(used.y, size.y)};
      (fits ? shelf : later).push_back(std::move(component));
    }
    double left = (width - used.x) / 2;
    for (const Component& component : shelf) {
      const Box bounds = bounds_of(component.boxes);
      const Point shift = Point{left + bounds.half.x, top + used.y / 2} - bounds.centre;
      for (int i = 0; i < count(component.nodes); ++i) {
        boxes[component.nodes[i]].centre = component.boxes[i].centre + shift;
      }
      left += 2 * bounds.half.x + apart.x;
    }
    top += used.y + apart.y;
    waiting = std::move(later);
  }
  return std::max(0.0, top - apart.y);
}

}  // namespace

double lay_out(std::vector<Box>& boxes, const std::vector<Tie>& ties, double width) {
  std::vector<Component> components = components_of(boxes, ties);
  const Strip strip{width, std::clamp(std::sqrt(width / (22.0 * count(boxes) + 1)), 1.0, 1.6)};
  for (Component& component : components) arrange(component, strip);
  return shelve(std::move(components), strip, boxes);
}

}  // namespace deltadag::report
