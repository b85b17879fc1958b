#include <algorithm>
#include <numeric>

#include "deltadag/base/distributions.hpp"
#include "deltadag/posterior/node_changes.hpp"
#include "deltadag/tables/intervals.hpp"
#include "deltadag/tables/rounding.hpp"
#include "deltadag/tables/tables.hpp"

namespace deltadag {
namespace {

// The variance of a group's mean less the baseline's, over what it would be with independent rows.
double subject_effect(const Study& study, int variable, int group) {
  if (study.groups[group].subjects.empty()) return 1;
  std::vector<double> sums;
  double independent = 0;
  for (const int k : {0, group}) {
    const Group& data = study.groups[k];
    for (int row = 0; row < data.rows; ++row) {
      const double part = (k == 0 ? -1 : 1) * data.values(row, variable) / data.rows;
      sums.resize(std::max(count(sums), data.subjects[row] + 1));
      sums[data.subjects[row]] += part;
      independent += square(part);
    }
  }
  const double subjects = std::min(study.groups[0].independent_units, study.groups[group].independent_units);
  return std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0) / independent / (1 - 1 / subjects);
}

// On the pooled scale. A group after the baseline also carries the error of the covariates' adjustment.
Measure mean_of(const Study& study, const Gram& gram, int variable, int group) {
  const Group& data = study.groups[group];
  const double variance = gram(group, variable, variable) / (data.rows - data.adjusted);
  const double observed = data.rows - count(data.missing[variable]);
  if (std::isnan(data.adjustment_variance)) return {NAN, NAN, 0};
  return {data.means[variable] / study.scale[variable],
          std::max(variance, 1e-12) / observed + data.adjustment_variance,
          std::min(data.dof, data.independent_units - 1.0)};
}

// Variances grow as far as the t distribution's tails ask.
GroupLevel level_of(const Measure& measure, double factor) {
  return {measure.value, factor * measure.variance * student_inflation(std::max(1.0, measure.dof))};
}

class NodeColumns {
 public:
  NodeColumns(const Study& study, const Gram& gram, const Inference& inference, std::span<const int> columns)
      : study_(&study), gram_(&gram), noise_(&inference.regressions.noise), variables_(study.size()) {
    std::iota(variables_.begin(), variables_.end(), 0);
    std::sort(variables_.begin(), variables_.end(), [&](int a, int b) { return columns[a] < columns[b]; });
  }

  template <class Values>
  Values map(const auto& value) const {
    Values values;
    for (const int v : variables_) values.push_back(value(v));
    return values;
  }
  Numbers numbers(const auto& value) const { return rounded(map<Numbers>(value)); }

  void add_means(Table& table) const {
    for (const Group& group : study_->groups)
      table.add("mean_" + group.name, numbers([&](int v) { return group.means[v]; }));
    if (groups() == 1) return;
    for (int k = 1; k < groups(); ++k) {
      add_intervals(table, "mean_difference_" + study_->groups[k].name, map<std::vector<Measure>>([&](int v) {
                      Measure difference = mean_of(*study_, *gram_, v, k) - mean_of(*study_, *gram_, v, 0);
                      difference.variance *= subject_effect(*study_, v, k);
                      return difference.scaled(study_->scale[v]);
                    }));
    }
    add_probability(table, "p_mean_differs", [&](int v, int k) {
      return level_of(mean_of(*study_, *gram_, v, k), subject_effect(*study_, v, std::max(k, 1)));
    });
  }

  void add_noise(Table& table) const {
    const auto& noise = *noise_;
    for (int k = 0; k < groups(); ++k) {
      table.add("noise_" + study_->groups[k].name,
                numbers([&](int v) { return std::sqrt(noise[v][k].variance) * study_->scale[v]; }));
    }
    if (groups() == 1) return;
    for (int k = 1; k < groups(); ++k) {
      const auto log_ratio = [&](int v) {
        return (log_variance_of(noise[v][k]) - log_variance_of(noise[v][0])).scaled(0.5);
      };
      add_intervals(table, "noise_ratio_" + study_->groups[k].name, map<std::vector<Measure>>(log_ratio),
                    true);
    }
    add_probability(table, "p_noise_differs",
                    [&](int v, int k) { return level_of(log_variance_of(noise[v][k]), 1); });
  }

 private:
  int groups() const { return count(study_->groups); }

  void add_probability(Table& table, const char* name, const auto& level) const {
    table.add(name, rounded(p_levels_differ(map<std::vector<std::vector<GroupLevel>>>([&](int v) {
                std::vector<GroupLevel> levels(groups());
                for (int k = 0; k < groups(); ++k) levels[k] = level(v, k);
                return levels;
              }))));
  }

  const Study* study_;
  const Gram* gram_;
  const std::vector<std::vector<Noise>>* noise_;
  std::vector<int> variables_;
};

}  // namespace

Table node_table(const Study& study, const Gram& gram, const Inference& inference,
                 std::span<const int> columns) {
  const Posterior& posterior = inference.posterior;
  Numbers parents(study.size());
  for (const EdgePosterior& edge : posterior.edges) {
    if (edge.p_edge() < kLeastRelevant) continue;
    parents[edge.child] += edge.p_edge() * edge.p_direction;
    parents[edge.parent] += edge.p_edge() * (1 - edge.p_direction);
  }
  const NodeColumns nodes(study, gram, inference, columns);
  Table table;
  table.add("variable", nodes.map<Texts>([&](int v) { return study.variables[v]; }));
  table.add("parents", nodes.numbers([&](int v) { return parents[v]; }));
  if (study.groups.size() > 1)
    table.add("p_parents_differ", nodes.numbers([&](int v) { return posterior.nodes[v].p_parents_differ; }));
  nodes.add_means(table);
  nodes.add_noise(table);
  return table;
}

}  // namespace deltadag
