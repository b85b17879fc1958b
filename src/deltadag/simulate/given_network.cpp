#include "deltadag/simulate/given_network.hpp"

#include <cmath>
#include <unordered_set>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/network_table.hpp"
#include "deltadag/input/names.hpp"

namespace deltadag {
namespace {

Texts listed_nodes(const Table& nodes) {
  if (nodes.columns.empty()) throw InputError("{} has no columns.", nodes.source);
  Texts names = nodes.row_names.empty() ? as_texts(nodes, nodes.columns.front().name) : nodes.row_names;
  std::unordered_set<std::string> seen;
  for (int row = 0; row < count(names); ++row) {
    if (names[row].empty() || !seen.insert(names[row]).second) {
      throw InputError("{}: the name is missing or repeated; list each variable once.", place_of(nodes, row));
    }
  }
  return names;
}

/// Overwrites `values` from the first of the columns that the table has.
void read_node_column(const Table& nodes, const Texts& choices, bool positive, std::span<double> values) {
  for (const std::string& name : choices) {
    if (!find_column(nodes, name)) continue;
    const Numbers numbers = as_numbers(nodes, name);
    for (int row = 0; row < count(numbers); ++row) {
      if (!std::isfinite(numbers[row]) || (positive && numbers[row] <= 0)) {
        throw InputError("{}: '{}' must be a {}number.", place_of(nodes, row), name,
                         positive ? "positive " : "");
      }
      values[row] = numbers[row];
    }
    return;
  }
}

}  // namespace

LinearModel model_from_tables(const Table& network, const std::optional<Table>& nodes, const Texts& groups) {
  LinearModel model{read_network(network, groups), {}, {}};
  Network& graph = model.network;
  if (!graph.has_slopes()) {
    throw InputError("{} needs slopes: add a column 'slope', or 'slope_<group>' for each group.",
                     network.source);
  }
  if (nodes) {
    graph.number_as(listed_nodes(*nodes));
    if (count(graph.nodes) > nodes->rows()) {
      throw InputError("{} lacks '{}' of {}; add a row.", nodes->source, graph.nodes[nodes->rows()],
                       network.source);
    }
  }
  if (graph.nodes.empty()) throw InputError("{} has no nodes.", network.source);

  const std::vector<int> order = graph.causal_order(graph.arcs);
  model.intercepts = model.noise = Matrix(count(order), count(graph.groups));
  for (int k = 0; k < count(graph.groups); ++k) {
    Numbers intercepts(order.size(), 0);
    Numbers noise(order.size(), 1);
    if (nodes) {
      read_node_column(*nodes, {"intercept_" + graph.groups[k], "intercept", "intercept_all"}, false,
                       intercepts);
      read_node_column(*nodes, {"noise_" + graph.groups[k], "noise", "noise_all", "sd"}, true, noise);
    }
    for (int place = 0; place < count(order); ++place) {
      model.intercepts(place, k) = intercepts[order[place]];
      model.noise(place, k) = noise[order[place]];
    }
  }
  Texts sorted;
  for (const int node : order) sorted.push_back(graph.nodes[node]);
  graph.number_as(sorted);
  return model;
}

}  // namespace deltadag
