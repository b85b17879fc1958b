#include "deltadag/simulate/evaluate.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <set>

#include "deltadag/base/error.hpp"
#include "deltadag/data/note.hpp"
#include "deltadag/fit/setting_list.hpp"
#include "deltadag/graph/digraph.hpp"
#include "deltadag/graph/network_table.hpp"
#include "deltadag/graph/skeleton.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/report/table_text.hpp"
#include "deltadag/simulate/pair_scores.hpp"
#include "deltadag/simulate/ranking.hpp"

namespace deltadag {
namespace {

constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

/// An estimate and its truth, on the same nodes and groups.
struct Contest {
  Network truth;
  PairScores true_pairs;
  PairScores estimate;
  int nodes = 0;
  bool has_calls = false;
};

Texts groups_to_score(const EvaluateInput& input, bool is_edge_table) {
  Texts own = is_edge_table ? groups_of_edge_table(input.estimate) : read_network(input.estimate).groups;
  const bool is_pooled = own.empty() || own == Texts{"all"};
  if (is_edge_table && !is_pooled) return own;
  Texts of_truth = read_network(input.truth).groups;
  return is_pooled || of_truth.size() > 1 ? of_truth : own;
}

Texts names_in_estimate(const EvaluateInput& input) {
  Texts names = input.variables;
  for (const char* column : {"from", "to"}) {
    const Texts ends = as_texts(input.estimate, column);
    names.insert(names.end(), ends.begin(), ends.end());
  }
  return names;
}

Contest read_contest(const EvaluateInput& input, const EvaluateOptions& options) {
  const bool is_edge_table = find_column(input.estimate, "p_edge") != nullptr;
  Contest contest;
  contest.truth = read_network(input.truth, groups_to_score(input, is_edge_table));
  contest.truth.number_as(input.true_variables);
  contest.truth.spell_as(names_in_estimate(input));
  contest.true_pairs = scores_of_graph(contest.truth);
  Texts& nodes = contest.truth.nodes;
  const Texts of_truth = nodes;
  if (is_edge_table) {
    contest.estimate = scores_of_edge_table(input.estimate, contest.truth.groups, nodes);
    contest.has_calls = find_column(input.estimate, "call") != nullptr;
  } else {
    Network estimate = read_network(input.estimate, contest.truth.groups);
    estimate.number_as(nodes);
    nodes = estimate.nodes;
    contest.estimate = scores_of_graph(estimate);
  }

  std::set<std::string> named(input.variables.begin(), input.variables.end());
  for (const auto& entry : contest.estimate)
    named.insert({nodes[entry.first.first], nodes[entry.first.second]});
  const auto is_named = [&](const std::string& name) { return named.contains(name); };
  if (!named.empty() && !of_truth.empty() && std::none_of(of_truth.begin(), of_truth.end(), is_named)) {
    throw InputError("{} and {} have no variable in common; the truth has {}.", input.estimate.source,
                     input.truth.source, name_some(of_truth));
  }
  named.insert(nodes.begin(), nodes.end());
  if (options.nodes != 0 && options.nodes < count(named)) {
    throw InputError("--nodes is {}, but the tables name {} variables.", options.nodes, named.size());
  }
  contest.nodes = std::max(options.nodes, count(named));
  return contest;
}

/// Something to find. It has `cases` yes-or-no questions a pair.
struct Target {
  std::string name;
  std::function<double(const PairScore&, int)> score;
  std::function<bool(const PairScore&, int)> truth;
  int cases = 1;
  bool is_ranked = true;
};

std::vector<Target> targets_of(const Contest& contest, const EvaluateOptions& options) {
  const int groups = count(contest.truth.groups);
  const auto member = [](double PairScore::*field) {
    return [=](const PairScore& pair, int) { return pair.*field; };
  };
  const auto in_group = [](const PairScore& pair, int group) { return pair.in_group[group]; };
  std::vector<Target> targets{{"overall", in_group, in_group, groups}};
  if (groups > 1) {
    targets.push_back({"edge", member(&PairScore::edge), member(&PairScore::edge)});
    targets.push_back({"common", member(&PairScore::in_all), member(&PairScore::in_all)});
    targets.push_back({"differs", member(&PairScore::differs), member(&PairScore::differs)});
    targets.push_back({"changed", member(&PairScore::changed), member(&PairScore::changed)});
  }
  for (const double least : options.effects) {
    if (groups == 1 || contest.truth.effects.columns() == 0) {
      throw InputError(
          "--effects needs a truth with 'effect_<group>' columns for two or more groups, as "
          "'simulate' writes; {} has none.",
          contest.truth.source);
    }
    targets.push_back(
        {fmt::format("changed>{}", least), member(&PairScore::changed),
         [=](const PairScore& pair, int) { return pair.changed > 0 && pair.effect_gap > least; }});
  }
  if (contest.has_calls) {
    targets.push_back({"called_edge", member(&PairScore::called_edge), member(&PairScore::edge), 1, false});
    if (groups > 1) {
      targets.push_back(
          {"called_differs", member(&PairScore::called_differs), member(&PairScore::differs), 1, false});
    }
  }
  return targets;
}

Ranking rank_cases(const Contest& contest, const Target& target) {
  std::vector<RankedCase> cases;
  for (int k = 0; k < target.cases; ++k) {
    for (const auto& [pair, score] : contest.estimate) {
      const auto truth = contest.true_pairs.find(pair);
      cases.push_back(
          {target.score(score, k), truth != contest.true_pairs.end() && target.truth(truth->second, k)});
    }
    for (const auto& [pair, truth] : contest.true_pairs) {
      if (!contest.estimate.contains(pair)) cases.push_back({0, target.truth(truth, k)});
    }
  }
  return Ranking(std::move(cases), contest.nodes * (contest.nodes - 1.0) / 2 * target.cases);
}

/// A table with a column of labels and then columns of numbers, filled a row at a time.
Table labelled_table(const std::string& label, const Texts& names) {
  Table table;
  table.add(label, Texts{});
  for (const std::string& name : names) table.add(name, Numbers{});
  return table;
}

void add_labelled_row(Table& table, const std::string& label, const Numbers& values) {
  std::get<Texts>(table.columns.front().values).push_back(label);
  for (int i = 0; i < count(values); ++i) std::get<Numbers>(table.columns[i + 1].values).push_back(values[i]);
}

Table distances_table(const Contest& contest, const EvaluateInput& input, double threshold) {
  const Texts& groups = contest.truth.groups;
  int nodes = count(contest.truth.nodes);
  std::optional<Network> summary;
  if (input.graphs && threshold == EvaluateOptions{}.threshold) {
    summary = read_network(*input.graphs, groups);
    summary->number_as(contest.truth.nodes);
    nodes = count(summary->nodes);
  }
  const auto directed = [](const std::vector<Arc>& arcs) {
    return mixed_graph(arcs, std::vector<bool>(arcs.size(), true));
  };
  const auto is_dag = [&](const std::vector<Arc>& arcs) { return Digraph(nodes, arcs).find_cycle().empty(); };

  Table table = labelled_table("group", {"missing", "extra", "reversed", "shd", "shd_essential"});
  for (int k = 0; k < count(groups); ++k) {
    std::vector<Arc> found;
    for (const auto& entry : contest.estimate) {
      if (entry.second.in_group[k] >= threshold) found.push_back(entry.second.arcs[k]);
    }
    if (summary) found = summary->arcs_in(k);
    const std::vector<Arc> real = contest.truth.arcs_in(k);
    const double unmatched = count(disagreements(skeleton(found), skeleton(real)));
    const double surplus = count(skeleton(found)) - count(skeleton(real));
    const double shd = count(disagreements(directed(found), directed(real)));
    const double essential =
        is_dag(found) && is_dag(real)
            ? count(disagreements(essential_graph(nodes, found), essential_graph(nodes, real)))
            : kNoValue;
    add_labelled_row(table, groups[k],
                     {(unmatched - surplus) / 2, (unmatched + surplus) / 2, shd - unmatched, shd, essential});
  }
  return table;
}

}  // namespace

template <>
const std::vector<SettingOf<EvaluateOptions>>& settings<EvaluateOptions>() {
  static const auto kSettings = [] {
    using O = EvaluateOptions;
    SettingList<O> list;
    list.section("Options");
    list.add("threshold", &O::threshold, "P", {0, 1, true},
             "Rates and distances count what is at least this probable");
    list.add("effects", &O::effects, "T[,T]", {0, kNoBound},
             "Also score the changed edges whose standardised effects are more than T apart");
    list.add("nodes", &O::nodes, "Q", {0, kLargestInt},
             "The number of variables, where some appear in no table");
    return list.take();
  }();
  return kSettings;
}

Evaluation evaluate(const EvaluateInput& input, const EvaluateOptions& options) {
  check_ranges(options);
  const Contest contest = read_contest(input, options);

  Evaluation result;
  result.scores =
      labelled_table("target", {"true", "found", "auc", "average_precision", "tpr", "fpr", "precision"});
  result.curves = labelled_table("target", {"threshold", "tpr", "fpr", "precision"});
  for (const Target& target : targets_of(contest, options)) {
    const Ranking ranking = rank_cases(contest, target);
    const Selection found = ranking.at(options.threshold);
    add_labelled_row(
        result.scores, target.name,
        {ranking.positives(), found.true_positives + found.false_positives,
         target.is_ranked ? ranking.auc() : kNoValue,
         target.is_ranked ? ranking.average_precision() : kNoValue, ranking.true_positive_rate(found),
         ranking.false_positive_rate(found), Ranking::precision(found)});
    if (!target.is_ranked) continue;
    for (const Selection& point : ranking.curve()) {
      add_labelled_row(result.curves, target.name,
                       {point.threshold, ranking.true_positive_rate(point),
                        ranking.false_positive_rate(point), Ranking::precision(point)});
    }
  }
  result.distances = distances_table(contest, input, options.threshold);
  result.summary =
      fmt::format("All pairs of {} variables, at probability {} or more:\n\n{}\n{}", contest.nodes,
                  options.threshold, report::table_text(result.scores), report::table_text(result.distances));
  return result;
}

}  // namespace deltadag
