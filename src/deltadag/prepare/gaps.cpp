#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "deltadag/prepare/steps.hpp"
#include "deltadag/score/greedy.hpp"
#include "deltadag/score/products.hpp"

namespace deltadag {
namespace {

constexpr int kFillRounds = 5;
constexpr int kSettlingPasses = 4;

// Moves one variable's gaps in one group to what its regression predicts.
void predict_gaps(Group& group, int variable, const GreedyModel& model, const Regression& fit,
                  std::vector<double>& filled) {
  filled.clear();
  for (const int row : group.missing[variable]) {
    double predicted = 0;
    for (int t = 0; t < fit.size(); ++t)
      predicted += fit.coefficients()[t] * group.values(row, model.parents[t].parent);
    // Gaps in one row predict each other; half steps keep that from oscillating.
    filled.push_back((predicted + group.values(row, variable)) / 2);
  }
}

// One EM step. The Gram matrices are the expected ones: filled values, plus the variance that they lack.
void refill(Study& study, const std::vector<GroupSet>& silent, std::vector<std::vector<int>>& predictors,
            Workers& workers) {
  const Gram gram(study, workers);
  const BlockScore score(gram, 0.5 * std::log(study.size()));
  const SelectionTask task{[](int parent, int child) { return parent != child; }, nullptr};
  const std::vector<Selection> selections = select_parents(gram, score, task, predictors, workers);

  std::vector<std::vector<double>> filled(study.size());
  for (int k = 0; k < count(study.groups); ++k) {
    Group& group = study.groups[k];
    int block = 0;
    while (!has(score.blocks[block], k)) ++block;
    for (int pass = 0; pass < kSettlingPasses; ++pass) {
      for (int v = 0; v < study.size(); ++v) {
        if (has(silent[v], k)) continue;
        const Regression& fit = selections[v].model.fits[block];
        predict_gaps(group, v, selections[v].model, fit, filled[v]);
        group.unseen_squares[v] = count(filled[v]) * fit.rss() / (score.dof[block] - fit.size());
      }
      for (int v = 0; v < study.size(); ++v) {
        if (has(silent[v], k)) continue;
        for (int i = 0; i < count(filled[v]); ++i) group.values(group.missing[v][i], v) = filled[v][i];
      }
    }
  }
  for (int v = 0; v < study.size(); ++v) {
    predictors[v].clear();
    for (const Term& term : selections[v].model.parents) predictors[v].push_back(term.parent);
  }
}

}  // namespace

void fill_gaps(Study& study, Workers& workers) {
  std::vector<std::string> names;
  std::vector<double> gaps(study.groups.size());
  std::vector<GroupSet> silent(study.size());
  for (int v = 0; v < study.size(); ++v) {
    bool any = false;
    for (int k = 0; k < count(study.groups); ++k) {
      const Group& group = study.groups[k];
      if (group.missing[v].empty()) continue;
      const auto column = group.values.column(v);
      if (std::all_of(column.begin(), column.end(), [](double x) { return x == 0; })) {
        silent[v] |= only(k);
      } else {
        gaps[k] += count(group.missing[v]);
        any = true;
      }
    }
    if (any) names.push_back(study.variables[v]);
  }
  if (names.empty()) return;

  for (int k = 0; k < count(study.groups); ++k) {
    Group& group = study.groups[k];
    for (int v = 0; v < study.size(); ++v) {
      const auto column = group.values.column(v);
      const int missing = count(group.missing[v]);
      const double variance = dot(column, column) / std::max(1.0, group.dof - missing);
      group.unseen_squares.push_back(missing * variance);
    }
  }
  std::vector<std::vector<int>> predictors(study.size());
  for (int round = 0; round < kFillRounds; ++round) refill(study, silent, predictors, workers);

  double all_gaps = 0;
  double cells = 0;
  for (int k = 0; k < count(study.groups); ++k) {
    const double own_cells = static_cast<double>(study.groups[k].rows) * study.size();
    study.groups[k].dof *= 1 - gaps[k] / own_cells;
    all_gaps += gaps[k];
    cells += own_cells;
  }
  const bool many = all_gaps > 0.15 * cells;
  study.notes.push_back(
      {"missing_values",
       fmt::format(
           "{} missing values ({:.2g}%) in {} were filled from the rest of their rows, and are not counted "
           "as evidence. This assumes that they are missing at random.{}",
           all_gaps, 100 * all_gaps / cells, name_some(names),
           many ? " Error rates were checked with up to 10% missing." : ""),
       names, many});
}

}  // namespace deltadag
