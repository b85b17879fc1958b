#include "front/graph_input.hpp"

#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/input/graph_forms.hpp"
#include "front/arguments.hpp"
#include "store/csv.hpp"

namespace deltadag::front {
namespace {

Table as_edge_table(DataFrame frame, const Texts& variables) {
  Table& table = frame.table;
  // As pandas and R read it from a saved table, the state "- 1" still has its guard.
  if (Column* states = table.find("state"); states && std::holds_alternative<Texts>(states->values)) {
    for (std::string& state : std::get<Texts>(states->values))
      state = std::string(remove_formula_guard(state));
  }
  if (!is_adjacency_matrix(table)) return std::move(table);
  if (frame.unnamed && variables.size() == table.columns.size()) {
    for (std::size_t j = 0; j < variables.size(); ++j) table.columns[j].name = variables[j];
  }
  if (!frame.unnamed && table.row_names.size() == table.columns.size()) {
    table.columns.insert(table.columns.begin(), Column{"", table.row_names});
  }
  return adjacency_as_edges(table);
}

}  // namespace

GivenGraph graph_in(Value value, const std::string& name, const Texts& variables) {
  if (value.as<DataFrame>()) return {as_edge_table(frame_in(std::move(value), name), variables)};
  auto* record = value.as<Record>();
  Arguments parts(record ? std::move(*record) : Record());
  std::optional<Table> graph = parts.table(parts.peek("truth") ? "truth" : "graphs");
  const std::optional<Table> nodes = parts.table("nodes");
  if (!graph || !nodes) {
    throw InputError("{} must be a data frame of edges, an adjacency matrix, a result or a simulation.",
                     flag_of(name));
  }
  graph->source = name;
  return {std::move(*graph), nodes->texts("variable"), parts.table("edges")};
}

}  // namespace deltadag::front
