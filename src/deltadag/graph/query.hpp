#pragma once

#include <optional>
#include <string>

#include "deltadag/data/table.hpp"
#include "deltadag/fit/setting.hpp"

namespace deltadag {

enum class GraphQuestion { essential, moral, separated, equivalent, decomposable };

struct GraphOptions {
  GraphQuestion question = GraphQuestion::essential;
  Texts groups;  ///< Ask about these only. Empty: every group of the graph.
  Texts from;    ///< For `separated`: are these nodes d-separated from `to` by `given`?
  Texts to;
  Texts given;
};

template <>
const std::vector<SettingOf<GraphOptions>>& settings<GraphOptions>();

struct GraphInput {
  Table graph;
  std::optional<Table> other{};  ///< For `equivalent`.
  Texts variables{};             ///< Names that count as nodes even where they have no edge.
};

/// Answers a question about each group's DAG; docs/tools.md lists the columns.
Table query_graph(const GraphInput& input, const GraphOptions& options);

}  // namespace deltadag
