#pragma once

#include <optional>
#include <string>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/note.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/simulate/options.hpp"

namespace deltadag {

/// A network to draw from, in place of a random one.
struct SimulateInput {
  std::optional<Table> network;  ///< from, to, and `slope` or `slope_<group>`.
  std::optional<Table> noise;    ///< variable, and `noise` or `noise_<group>`; likewise `intercept`.
};

/// docs/tools.md describes the columns.
struct Simulation {
  Table data;
  Table truth;
  Table nodes;
  Texts order;
  std::string summary;
  Notes notes;
};

/// Throws InputError or Interrupted.
Simulation simulate(const SimulateInput& input, const SimulateOptions& options, const Host& host = {});

}  // namespace deltadag
