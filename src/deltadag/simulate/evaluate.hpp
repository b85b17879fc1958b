#pragma once

#include <optional>
#include <string>

#include "deltadag/data/table.hpp"
#include "deltadag/fit/setting.hpp"

namespace deltadag {

/// Every default of `evaluate`, for all three fronts.
struct EvaluateOptions {
  double threshold = 0.5;  ///< Rates and distances count what has at least this probability.
  /// Also score the changed edges whose standardised effects differ by more than each of these.
  Numbers effects;
  int nodes = 0;  ///< The number of variables, where some appear in no table.
};

template <>
const std::vector<SettingOf<EvaluateOptions>>& settings<EvaluateOptions>();

struct EvaluateInput {
  Table estimate;               ///< A result's edges, or a graph table.
  std::optional<Table> graphs;  ///< A result's summary graphs, which are acyclic.
  Table truth;                  ///< A graph table.
  Texts variables{};            ///< Of the estimate, where some have no edge.
  Texts true_variables{};       ///< Likewise.
};

/// docs/tools.md describes the columns.
struct Evaluation {
  Table scores;
  Table curves;
  Table distances;
  std::string summary;
};

Evaluation evaluate(const EvaluateInput& input, const EvaluateOptions& options);

}  // namespace deltadag
