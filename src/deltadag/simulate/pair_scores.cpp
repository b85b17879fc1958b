#include "deltadag/simulate/pair_scores.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "deltadag/base/error.hpp"
#include "deltadag/input/names.hpp"

namespace deltadag {
namespace {

constexpr std::string_view kInGroupPrefix = "p_in_";

/// `fallback` where the table lacks the column; 0 for an empty cell.
Numbers probabilities(const Table& table, const std::string& name, Numbers fallback) {
  if (!find_column(table, name)) return fallback;
  Numbers values = as_numbers(table, name);
  for (int row = 0; row < count(values); ++row) {
    if (std::isnan(values[row])) values[row] = 0;
    if (values[row] < 0 || values[row] > 1)
      throw InputError("{}: '{}' must be from 0 to 1.", place_of(table, row), name);
  }
  return values;
}

}  // namespace

PairScores scores_of_graph(const Network& network) {
  const int groups = count(network.groups);
  PairScores scores;
  for (int i = 0; i < count(network.arcs); ++i) {
    const Arc arc = network.arcs[i];
    const State& state = network.states[i];
    PairScore& score = scores[std::minmax(arc.parent, arc.child)];
    score.in_group.resize(groups);
    score.arcs.resize(groups);
    for (int k = 0; k < groups; ++k) {
      if (!has(groups_of(state), k)) continue;
      score.in_group[k] = 1;
      score.arcs[k] = arc;
    }
    score.edge = 1;
    score.in_all = *std::min_element(score.in_group.begin(), score.in_group.end());
    if (differs(state, all_of(groups))) score.differs = 1;
    score.changed = score.in_all * score.differs;
    for (int k = 0; k < network.effects.columns(); ++k) {
      for (int other = 0; other < k; ++other) {
        score.effect_gap =
            std::max(score.effect_gap, std::abs(network.effects(i, k) - network.effects(i, other)));
      }
    }
  }
  return scores;
}

Texts groups_of_edge_table(const Table& edges) {
  Texts groups;
  for (const Column& column : edges.columns) {
    if (column.name.starts_with(kInGroupPrefix)) groups.push_back(column.name.substr(kInGroupPrefix.size()));
  }
  return groups;
}

PairScores scores_of_edge_table(const Table& edges, const Texts& groups, Texts& nodes) {
  std::unordered_map<std::string, int> numbers;
  for (int i = 0; i < count(nodes); ++i) numbers.emplace(nodes[i], i);
  const auto number_of = [&](const std::string& name) {
    const auto [entry, is_new] = numbers.emplace(name, count(nodes));
    if (is_new) nodes.push_back(name);
    return entry->second;
  };

  const Texts from = as_texts(edges, "from");
  const Texts to = as_texts(edges, "to");
  const Texts call = find_column(edges, "call") ? as_texts(edges, "call") : Texts(from.size());
  const Numbers edge = probabilities(edges, "p_edge", {});
  const Numbers shared = probabilities(edges, "p_shared", edge);
  const Numbers changed = probabilities(edges, "p_changed", Numbers(from.size()));
  const Numbers differing = probabilities(edges, "p_differs", Numbers(from.size()));
  std::vector<Numbers> in_group;
  for (const std::string& group : groups)
    in_group.push_back(probabilities(edges, std::string(kInGroupPrefix) + group, edge));

  PairScores scores;
  for (int row = 0; row < count(from); ++row) {
    if (from[row].empty() || to[row].empty() || from[row] == to[row]) {
      throw InputError("{}: 'from' and 'to' must name two variables.", place_of(edges, row));
    }
    const Arc arc{number_of(from[row]), number_of(to[row])};
    PairScore& score = scores[std::minmax(arc.parent, arc.child)];
    if (score.edge > edge[row]) continue;
    score = {{},
             std::vector<Arc>(groups.size(), arc),
             edge[row],
             shared[row] + changed[row],
             differing[row],
             changed[row]};
    for (const Numbers& column : in_group) score.in_group.push_back(column[row]);
    score.called_edge = !call[row].empty();
    score.called_differs =
        call[row] == "gained" || call[row] == "lost" || call[row] == "flipped" || call[row] == "changed";
  }
  return scores;
}

}  // namespace deltadag
