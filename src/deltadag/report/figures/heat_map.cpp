#include <algorithm>

#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/figures/svg.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

constexpr double kLeastCell = 14;

/// From near white at 0 to a dark colour at 1, so that it reads in grey too.
struct Ramp {
  std::string_view meaning;
  std::array<int, 3> darkest;

  std::string operator()(double probability) const {
    constexpr int kLightest = 245;
    const auto channel = [&](int i) {
      return std::lround(kLightest + probability * (darkest[i] - kLightest));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
  }
};

constexpr Ramp kEdgeRamp{"probability of the edge", {8, 69, 122}};
constexpr Ramp kDifferenceRamp{"probability that it differs", {190, 72, 0}};

struct Cell {
  int line;
  int column;
  int row;  ///< Of the edges.
  double probability;
  const Ramp* ramp;
};

struct HeatMap {
  std::string note;
  std::vector<std::string> lines;
  std::vector<std::string> columns;
  std::vector<Cell> cells;
  std::vector<const Ramp*> ramps;
  bool square = true;
};

double widest(const std::vector<std::string>& labels, double size) {
  double width = 0;
  for (const std::string& label : labels) width = std::max(width, text_width(label, size));
  return width;
}

Markup ramp_key(const Ramp& ramp, double y) {
  constexpr int kSteps = 10;
  constexpr double kStep = 9;
  const double left = kMargin + 10;
  Markup key = svg_text({kMargin, y}, "0", kSmallStart);
  for (int step = 0; step <= kSteps; ++step) {
    key += svg_rectangle({left + step * kStep, y - 5}, {kStep, 10}, ramp(1.0 * step / kSteps));
  }
  key += svg_text({left + (kSteps + 1) * kStep + 4, y}, "1", kSmallStart);
  key += svg_text({left + (kSteps + 1) * kStep + 20, y}, ramp.meaning);
  return key;
}

Markup heat_map_figure(const Findings& findings, const HeatMap& map, double width) {
  if (map.cells.empty()) return {};
  Markup body;
  double top = 2;
  for (const Ramp* ramp : map.ramps) {
    body += ramp_key(*ramp, top + kLine / 2);
    top += kLine + 2;
  }
  body += svg_note(map.note, width, top);

  const double labels = widest(map.lines, kLabelSize) + 6;
  const double across =
      std::min(map.square ? 28.0 : 48.0, (width - 2 * kMargin - labels) / count(map.columns));
  const Point cell{across, map.square ? across : 18};
  const Point grid{cell.x * count(map.columns), cell.y * count(map.lines)};
  const Point corner{(width - grid.x + labels) / 2, top + widest(map.columns, kLabelSize) + 14};
  for (int i = 0; i < count(map.lines); ++i) {
    body += svg_text(corner + Point{-6, (i + 0.5) * cell.y}, map.lines[i], {"end"});
  }
  for (int i = 0; i < count(map.columns); ++i) {
    body.add("<g transform='translate({} {}) rotate(-90)'>{}</g>", corner.x + (i + 0.5) * cell.x,
             corner.y - 6, svg_text({}, map.columns[i]));
  }
  body += svg_rectangle(corner, grid, kEdgeRamp(0));
  for (const Cell& entry : map.cells) {
    body.add("<g data-row='{}'><title>{}: {} {}</title>{}</g>\n", entry.row, edge_name(findings, entry.row),
             entry.ramp->meaning, probability_text(entry.probability),
             svg_rectangle(corner + Point{entry.column * cell.x, entry.line * cell.y}, cell,
                           (*entry.ramp)(entry.probability)));
  }
  for (int i = 1; i < count(map.lines); ++i) {
    body += svg_line(corner + Point{0, i * cell.y}, corner + Point{grid.x, i * cell.y}, "#fff");
  }
  for (int i = 1; i < count(map.columns); ++i) {
    body += svg_line(corner + Point{i * cell.x, 0}, corner + Point{i * cell.x, grid.y}, "#fff");
  }
  if (map.square) body += svg_line(corner, corner + grid);
  return svg_figure({width, corner.y + grid.y + kMargin}, "Heat map of edge probabilities", body);
}

}  // namespace

Markup pair_heat_map(const Findings& findings, double width) {
  const double label = std::min(130.0, width / 4);
  const int most = std::min(36, static_cast<int>((width - 2 * kMargin - label - 6) / kLeastCell));
  HeatMap map;
  const std::vector<std::string_view> variables = findings.top_variables(most);
  for (const std::string_view name : variables) map.lines.push_back(fitted(name, label, kLabelSize));
  map.columns = map.lines;
  for (const auto& [row, from, to] : findings.pairs_among(variables)) {
    const auto [first, second] = std::minmax(from, to);
    map.cells.push_back({second, first, row, findings.p_edge.or_zero(row), &kEdgeRamp});
    map.cells.push_back(
        {first, second, row, findings.p_finding(row), findings.compares() ? &kDifferenceRamp : &kEdgeRamp});
  }
  map.ramps = {&kEdgeRamp};
  if (findings.compares()) {
    map.ramps.push_back(&kDifferenceRamp);
    map.note = "Below the diagonal, an edge in any group; above it, a difference. ";
  }
  if (count(variables) < findings.run.variables) {
    map.note += fmt::format("The {} variables of the top edges, out of {}.", variables.size(),
                            count_text(findings.run.variables));
  }
  return heat_map_figure(findings, map, width);
}

Markup group_heat_map(const Findings& findings, double width) {
  if (findings.groups.size() < 3) return {};
  const double label = width > kNarrow ? 230 : 140;
  const int groups =
      std::min(count(findings.groups), static_cast<int>((width - 2 * kMargin - label - 6) / kLeastCell));
  HeatMap map;
  map.square = false;
  map.ramps = {&kEdgeRamp};
  map.note = strongest_title(findings) + ", in each group.";
  if (groups < count(findings.groups)) map.note += fmt::format(" The first {} groups fit here.", groups);
  for (int k = 0; k < groups; ++k) map.columns.push_back(fitted(findings.groups[k].name, 130, kLabelSize));
  for (const int row : findings.strongest(kMostCharted)) {
    for (int k = 0; k < groups; ++k) {
      map.cells.push_back({count(map.lines), k, row, findings.p_in(row, k), &kEdgeRamp});
    }
    map.lines.push_back(edge_label(findings, row, label));
  }
  return heat_map_figure(findings, map, width);
}

}  // namespace deltadag::report
