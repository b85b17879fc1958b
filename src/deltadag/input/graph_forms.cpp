#include "deltadag/input/graph_forms.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

constexpr std::string_view kTetradNodes = "Graph Nodes:";
constexpr std::string_view kTetradEdges = "Graph Edges:";

/// The nodes stand last, so that an edge's row in a message is its place among the edges.
Table edges_and_nodes(const std::string& source, Texts from, Texts to, const Texts& nodes) {
  from.insert(from.end(), nodes.begin(), nodes.end());
  to.resize(from.size());
  Table table{source, {}, {}};
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  return table;
}

}  // namespace

bool is_adjacency_matrix(const Table& table) {
  const int named = count(table.columns) - table.rows();
  return table.rows() >= 2 && (named == 0 || named == 1) && !find_column(table, "from") &&
         std::all_of(table.columns.begin() + named, table.columns.end(),
                     [](const Column& column) { return std::holds_alternative<Numbers>(column.values); });
}

Table adjacency_as_edges(const Table& matrix) {
  const int named = count(matrix.columns) - matrix.rows();
  Texts nodes = column_names(matrix);
  nodes.erase(nodes.begin(), nodes.begin() + named);
  const bool has_row_names = named == 1 && std::holds_alternative<Texts>(matrix.columns.front().values);
  const Texts parents = has_row_names ? as_texts(matrix.columns.front()) : nodes;
  const NameIndex index(nodes, "column");

  Texts from;
  Texts to;
  Numbers slopes;
  for (int i = 0; i < count(nodes); ++i) {
    const std::string& parent = nodes[index.at(parents[i], matrix.source)];
    for (int j = 0; j < count(nodes); ++j) {
      const double entry = std::get<Numbers>(matrix.columns[named + j].values)[i];
      if (entry == 0 || std::isnan(entry)) continue;
      from.push_back(parent);
      to.push_back(nodes[j]);
      slopes.push_back(entry);
    }
  }
  Table edges = edges_and_nodes(matrix.source, std::move(from), std::move(to), nodes);
  if (std::ranges::all_of(slopes, [](double slope) { return slope == 1; })) return edges;
  slopes.resize(edges.rows(), NAN);
  edges.add("slope", std::move(slopes));
  return edges;
}

bool is_tetrad_graph(std::string_view text) { return trim(text).starts_with(kTetradNodes); }

Table tetrad_as_edges(std::string_view text, const std::string& source) {
  Texts nodes;
  Texts from;
  Texts to;
  std::string section;
  for (const std::string& line : split_list(text, "\n")) {
    if (line.starts_with("Graph ") && line.ends_with(':')) {
      section = line;
    } else if (section == kTetradNodes) {
      for (std::string& node : split_list(line, ";,")) nodes.push_back(std::move(node));
    } else if (section == kTetradEdges) {
      const Texts words = split_list(line, " \t");
      if (words.size() < 4 || words[2] != "-->") {
        throw InputError("{}: {} is no directed edge, such as '1. a --> b'.", source, quote(line));
      }
      from.push_back(words[1]);
      to.push_back(words[3]);
    }
  }
  return edges_and_nodes(source, std::move(from), std::move(to), nodes);
}

}  // namespace deltadag
