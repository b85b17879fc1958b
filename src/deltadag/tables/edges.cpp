#include <algorithm>
#include <bit>

#include "deltadag/tables/calls.hpp"
#include "deltadag/tables/difference.hpp"
#include "deltadag/tables/intervals.hpp"
#include "deltadag/tables/rounding.hpp"
#include "deltadag/tables/tables.hpp"

namespace deltadag {
namespace {

// One listed edge, with all that is known of it.
struct Row {
  const EdgePosterior& edge;
  GroupSet compared;
  GroupSet blind;
  std::span<const Slope> slopes;
};

class EdgeColumns {
 public:
  EdgeColumns(const Study& study, const Inference& inference, std::span<const int> edges)
      : study_(&study), inference_(&inference), edges_(edges) {}

  template <class Values>
  Values map(const auto& value) const {
    Values values;
    values.reserve(edges_.size());
    for (const int e : edges_) values.emplace_back(value(row(e)));
    return values;
  }
  // Below this, digits would only show the sampler's noise, slowly.
  Numbers probabilities(const auto& value) const {
    return map<Numbers>([&](const Row& row) {
      const double probability = value(row);
      return probability < 1e-15 ? 0 : rounded(probability);
    });
  }

  /// Pairs that are not listed count too.
  Numbers rates(const auto& value, bool calibrated) const {
    if (!calibrated) return Numbers(edges_.size(), NAN);
    Numbers all;
    for (int e = 0; e < count(inference_->compared); ++e) all.push_back(rounded(value(row(e))));
    all = q_values(all);
    Numbers listed;
    for (const int e : edges_) listed.push_back(rounded(all[e]));
    return listed;
  }

  Measure slope(const Row& row, int group) const {
    const Slope& own = row.slopes[group];
    return Measure{own.value, own.sandwich, own.dof}.scaled(study_->scale[row.edge.child] /
                                                            study_->scale[row.edge.parent]);
  }

 private:
  Row row(int e) const {
    return {inference_->posterior.edges[e], inference_->compared[e], inference_->blind[e],
            inference_->regressions.slopes[e]};
  }

  const Study* study_;
  const Inference* inference_;
  std::span<const int> edges_;
};

double p_shared(const Row& row) {
  if (std::popcount(row.compared) < 2) return NAN;
  return row.edge.probability_of([&](const State& state) {
    return (groups_of(state) & row.compared) != 0 && !differs(state, row.compared);
  });
}

double p_changed(const Row& row) {
  if (std::popcount(row.compared) < 2) return NAN;
  return row.edge.probability_of([&](const State& state) {
    return (row.compared & ~groups_of(state)) == 0 && differs(state, row.compared);
  });
}

}  // namespace

std::vector<int> listed_edges(const Inference& inference, double least_probability) {
  std::vector<std::pair<double, int>> ranked;
  for (int e = 0; e < count(inference.posterior.edges); ++e) {
    const double probability = inference.posterior.edges[e].p_edge();
    if (probability >= least_probability && !inference.regressions.slopes[e].empty())
      ranked.emplace_back(-rounded(probability), e);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<int> listed;
  listed.reserve(ranked.size());
  for (const auto& [order, e] : ranked) listed.push_back(e);
  return listed;
}

Table edge_table(const Study& study, const Gram& gram, const Inference& inference, std::span<const int> edges,
                 const EdgeTableOptions& options) {
  const int groups = count(study.groups);
  const EdgeColumns columns(study, inference, edges);
  const auto p_edge = [](const Row& row) { return row.edge.p_edge(); };
  const auto p_differs = [](const Row& row) { return row.edge.p_differs(row.compared); };

  Table table;
  table.add("from", columns.map<Texts>([&](const Row& row) { return study.variables[row.edge.parent]; }));
  table.add("to", columns.map<Texts>([&](const Row& row) { return study.variables[row.edge.child]; }));
  table.add("call", Texts(edges.size()));
  table.add("p_edge", columns.probabilities(p_edge));
  table.add("q_edge", columns.rates(p_edge, options.calibrated));
  table.add("p_direction", columns.probabilities([](const Row& row) { return row.edge.p_direction; }));
  for (int k = 0; k < groups; ++k) {
    table.add("p_in_" + study.groups[k].name, columns.probabilities([&](const Row& row) {
      return has(gram.silent(row.edge.parent, row.edge.child), k) ? NAN : row.edge.p_in(k);
    }));
  }
  if (groups > 1) {
    table.add("p_differs", columns.probabilities(p_differs));
    table.add("q_differs", columns.rates(p_differs, options.calibrated));
    table.add("p_shared", columns.probabilities(p_shared));
    table.add("p_changed", columns.probabilities(p_changed));
  }
  for (int k = 0; k < groups; ++k) {
    add_intervals(table, "slope_" + study.groups[k].name,
                  columns.map<std::vector<Measure>>([&](const Row& row) { return columns.slope(row, k); }));
  }
  if (groups == 1) return table;

  for (int k = 1; k < groups; ++k) {
    add_intervals(table, "difference_" + study.groups[k].name,
                  columns.map<std::vector<Measure>>(
                      [&](const Row& row) { return columns.slope(row, k) - columns.slope(row, 0); }));
  }
  table.add("differs_as", columns.map<Texts>([](const Row& row) {
    return kind_of_difference(row.edge, row.slopes, row.compared);
  }));
  table.add("testable", columns.map<Texts>([&](const Row& row) {
    const auto& noise = inference.regressions.noise;
    const bool ambiguous = row.edge.p_direction < kSureDirection &&
                           hides_a_change(noise[row.edge.parent], noise[row.edge.child], row.compared);
    return row.blind == 0 && !ambiguous && is_testable(row.slopes, row.compared) ? "yes" : "no";
  }));
  if (options.min_difference > 0) {
    table.add("p_exceeds", columns.probabilities([&](const Row& row) {
      return p_exceeds(row.edge, row.slopes, row.compared, options.min_difference);
    }));
  }
  return table;
}

}  // namespace deltadag
