#include <algorithm>

#include "deltadag/report/figures/axis.hpp"
#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/figures/svg.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

struct Observation {
  Point at;
  std::string_view sample;
};

struct Cloud {
  const Findings::GroupColumns* group = nullptr;  ///< None for the cloud of all groups.
  std::vector<Observation> observations;
  Extent x;
  Extent y;
  Point sum;

  void add(const Observation& observation) {
    observations.push_back(observation);
    x.add(observation.at.x);
    y.add(observation.at.y);
    sum = sum + observation.at;
  }
  Point mean() const { return sum * (1.0 / count(observations)); }
};

/// The observation whose removal would move the slope most.
const Observation& most_influential(const Cloud& cloud, double slope) {
  const Point mean = cloud.mean();
  double spread = 0;
  for (const Observation& observation : cloud.observations) spread += std::pow(observation.at.x - mean.x, 2);
  const auto influence = [&](const Observation& observation) {
    const Point offset = observation.at - mean;
    const double leverage = 1.0 / count(cloud.observations) + offset.x * offset.x / spread;
    return std::abs(offset.x * (offset.y - slope * offset.x)) / std::max(1 - leverage, 1e-9);
  };
  return *std::max_element(cloud.observations.begin(), cloud.observations.end(),
                           [&](auto& a, auto& b) { return influence(a) < influence(b); });
}

/// The part of the line through the cloud's mean that lies over its points and within the panel.
Markup slope_line(const Cloud& cloud, double slope, const Axis& x, const Axis& y) {
  const Point mean = cloud.mean();
  const auto end_at = [&](double across) {
    const double up = std::clamp(mean.y + slope * (across - mean.x), y.values.low, y.values.high);
    return Point{x(slope == 0 ? across : mean.x + (up - mean.y) / slope), y(up)};
  };
  return svg_line(end_at(cloud.x.low), end_at(cloud.x.high), kInk, 1.6);
}

Markup scatter_panel(const Cloud& cloud, double slope, const Cloud& all, Point corner, Point size) {
  // A group that would be a speck is magnified equally in x and y, so slopes still compare by eye.
  const Extent all_x = all.x.padded();
  const Extent all_y = all.y.padded();
  const double share =
      std::max(cloud.x.padded().span() / all_x.span(), cloud.y.padded().span() / all_y.span());
  const bool magnify = share < 0.4;
  const Axis y{magnify ? cloud.y.resized(share * all_y.span()) : all_y, corner.y + size.y - 26,
               corner.y + 22};
  const Axis x{magnify ? cloud.x.resized(share * all_x.span()) : all_x,
               corner.x + std::max(24.0, y.breadth() + 2), corner.x + size.x - 14};

  Markup panel = svg_text({(x.start + x.end) / 2, corner.y + 10},
                          fitted(cloud.group->name, x.end - x.start + 20, kLabelSize), {"middle"});
  panel += x.below(y.start);
  panel += y.beside(x.start);
  panel.add("<g fill='{}' fill-opacity='.45'>", kBlue);
  for (const Observation& observation : cloud.observations) {
    panel.add("<circle cx='{}' cy='{}' r='2'><title>{}</title></circle>", x(observation.at.x),
              y(observation.at.y), shortened(observation.sample, 40));
  }
  panel.add("</g>");
  if (!std::isfinite(slope) || cloud.x.span() == 0) return panel;
  const Point ringed = most_influential(cloud, slope).at;
  panel += slope_line(cloud, slope, x, y);
  panel.add("<circle class='ring' cx='{}' cy='{}' r='4.5' fill='none' stroke='{}' stroke-width='1.4'/>",
            x(ringed.x), y(ringed.y), kVermilion);
  return panel;
}

}  // namespace

Markup scatter_figure(const Findings& findings, int row, const std::vector<int>& points) {
  const Table& table = findings.result.points;
  const TextColumn group(table, "group");
  const TextColumn sample(table, "sample");
  const NumberColumn x(table, "x");
  const NumberColumn y(table, "y");
  Cloud all;
  std::vector<Cloud> clouds;
  for (const auto& columns : findings.groups) {
    Cloud cloud;
    cloud.group = &columns;
    for (const int point : points) {
      if (group[point] != columns.name || !std::isfinite(x[point] + y[point])) continue;
      const Observation observation{{x[point], y[point]}, sample[point]};
      cloud.add(observation);
      all.add(observation);
    }
    if (!cloud.observations.empty()) clouds.push_back(std::move(cloud));
  }
  if (clouds.empty()) return {};

  const int across = std::min(2, count(clouds));
  const Point size{(kNarrow - kLine) / across, across == 1 ? 220.0 : 170.0};
  Markup body;
  double bottom = 0;
  for (int i = 0; i < count(clouds); ++i) {
    const std::div_t place = std::div(i, across);
    const Point corner{kLine + place.rem * size.x, place.quot * size.y};
    body += scatter_panel(clouds[i], clouds[i].group->slope[row].value, all, corner, size);
    bottom = corner.y + size.y;
  }
  body.add("<g transform='translate({} {}) rotate(-90)'>{}</g>", kLine / 2, bottom / 2,
           svg_text({}, fitted(findings.to[row], size.y - 10, kLabelSize), {"middle"}));
  body += svg_text({kNarrow / 2 + 12, bottom + 4}, fitted(findings.from[row], 280, kLabelSize), {"middle"});
  return svg_figure({kNarrow, bottom + kLine}, "Partial residuals of " + edge_name(findings, row), body);
}

}  // namespace deltadag::report
