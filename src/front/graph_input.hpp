#pragma once

#include <optional>
#include <string>

#include "front/value.hpp"

namespace deltadag::front {

struct GivenGraph {
  Table table;
  Texts variables{};             ///< Of a result or a simulation.
  std::optional<Table> edges{};  ///< Of a result.
};

/// A table of edges, an adjacency matrix, a result or a simulation. `name` is for messages.
/// A matrix without names takes `variables`, where it has as many.
GivenGraph graph_in(Value value, const std::string& name, const Texts& variables = {});

}  // namespace deltadag::front
