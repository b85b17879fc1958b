#include <algorithm>
#include <numeric>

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

}  // namespace

Table point_table(const Study& study, const Gram& gram, const Inference& inference,
                  std::span<const int> edges) {
  edges = edges.first(std::min(count(edges), kMostPlottedEdges));
  const int groups = count(study.groups);
  const int wanted = std::min(kMostPointsAGroup, kMostPoints / std::max(1, count(edges) * groups));
  Texts from;
  Texts to;
  Texts group;
  Texts sample;
  Numbers x;
  Numbers y;
  for (const int e : edges) {
    const EdgePosterior& edge = inference.posterior.edges[e];
    ChildRegressions regressions(study, gram, edge.child, inference.regressions.parents[edge.child]);
    const std::vector<Slope> slopes = regressions.slopes_on(edge.parent, inference.compared[e]);
    for (int k = 0; k < groups; ++k) {
      if (!slopes[k].known()) continue;
      const Group& data = study.groups[k];
      for (const int row : rows_to_plot(regressions.x(k), regressions.y(k), slopes[k].value, wanted)) {
        from.push_back(study.variables[edge.parent]);
        to.push_back(study.variables[edge.child]);
        group.push_back(data.name);
        sample.push_back(data.samples.empty() ? std::to_string(row + 1) : data.samples[row]);
        x.push_back(rounded(regressions.x(k)[row] * study.scale[edge.parent]));
        y.push_back(rounded(regressions.y(k)[row] * study.scale[edge.child]));
      }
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
