#include <algorithm>
#include <map>

#include "deltadag/tables/rounding.hpp"
#include "deltadag/tables/tables.hpp"

namespace deltadag {
namespace {

constexpr int kMostPlottedEdges = 200;
constexpr int kMostPoints = 40'000;
constexpr int kMostPointsAGroup = 500;

// The fifth of `wanted` that pull the slope hardest, and an even sample of the rest.
std::vector<int> rows_to_plot(std::span<const double> x, std::span<const double> y, double slope,
                              int wanted) {
  std::vector<int> rows;
  rows.reserve(x.size());
  for (int row = 0; row < count(x); ++row) {
    if (x[row] != 0 || y[row] != 0) rows.push_back(row);  // a gap is at the origin
  }
  if (count(rows) <= wanted) return rows;
  const auto pull = [&](int row) { return std::pair(std::abs(x[row] * (y[row] - slope * x[row])), row); };
  const int influential = wanted / 5;
  std::vector<int> chosen(influential);
  std::partial_sort_copy(rows.begin(), rows.end(), chosen.begin(), chosen.end(),
                         [&](int a, int b) { return pull(a) > pull(b); });
  const double step = static_cast<double>(count(rows)) / (wanted - influential);
  for (int i = 0; i < wanted - influential; ++i) chosen.push_back(rows[static_cast<int>(i * step)]);
  std::sort(chosen.begin(), chosen.end());
  chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
  return chosen;
}

struct Point {
  int group;
  int row;
  double x;
  double y;
};

std::vector<Point> points_of(const EdgePosterior& edge, ChildRegressions& regressions, int groups,
                             int wanted) {
  std::vector<Point> points;
  for (int k = 0; k < groups; ++k) {
    const Slope slope = regressions.least_squares(k, edge.parent);
    if (!slope.known()) continue;
    for (const int row : rows_to_plot(regressions.x(k), regressions.y(k), slope.value, wanted))
      points.push_back({k, row, regressions.x(k)[row], regressions.y(k)[row]});
  }
  return points;
}

}  // namespace

Table point_table(const Study& study, const Gram& gram, const Inference& inference,
                  std::span<const int> edges, Workers& workers) {
  edges = edges.first(std::min(count(edges), kMostPlottedEdges));
  const int groups = count(study.groups);
  const int wanted = std::min(kMostPointsAGroup, kMostPoints / std::max(1, count(edges) * groups));
  const auto edge_at = [&](int i) -> const EdgePosterior& { return inference.posterior.edges[edges[i]]; };
  std::map<int, std::vector<int>> by_child;
  for (int i = 0; i < count(edges); ++i) by_child[edge_at(i).child].push_back(i);
  std::vector<std::vector<Point>> points(edges.size());
  workers.for_each("Points to plot", count(by_child), [&](int task) {
    const auto& [child, own] = *std::next(by_child.begin(), task);
    ChildRegressions regressions(study, gram, child, inference.regressions.parents[child]);
    for (const int i : own) points[i] = points_of(edge_at(i), regressions, groups, wanted);
  });

  Texts from;
  Texts to;
  Texts group;
  Texts sample;
  Numbers x;
  Numbers y;
  for (int i = 0; i < count(edges); ++i) {
    for (const Point& point : points[i]) {
      const Group& data = study.groups[point.group];
      from.push_back(study.variables[edge_at(i).parent]);
      to.push_back(study.variables[edge_at(i).child]);
      group.push_back(data.name);
      sample.push_back(data.samples.empty() ? std::to_string(point.row + 1) : data.samples[point.row]);
      x.push_back(rounded(point.x * study.scale[edge_at(i).parent]));
      y.push_back(rounded(point.y * study.scale[edge_at(i).child]));
    }
  }
  Table table;
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  table.add("group", std::move(group));
  table.add("sample", std::move(sample));
  table.add("x", std::move(x));
  table.add("y", std::move(y));
  return table;
}

}  // namespace deltadag
