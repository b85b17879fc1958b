#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "deltadag/data/table.hpp"
#include "deltadag/fit/setting.hpp"

namespace deltadag {

inline constexpr int kMostSimulatedNodes = 100'000;

/// Every default of `simulate`, for all three fronts.
struct SimulateOptions {
  std::vector<int> rows{100};  ///< One number for all groups, or one a group.
  /// The groups' names, or their number alone. Empty: those of the network, else one an entry of `rows`
  /// if it has several, else two.
  Texts groups;

  // A random network.
  int nodes = 20;
  std::optional<int> edges;       ///< Exactly this many in each group. Default: as many as nodes.
  std::optional<double> density;  ///< Instead: the probability that a pair is an edge.
  double shared = 0.9;            ///< The share of the baseline's edges that each other group keeps.
  std::optional<double> changed;  ///< The share of the kept edges whose slope changes. Default: 1 - shared.
  Numbers weights{0.4, 0.8};      ///< Slopes are drawn from these.
  bool mixed = false;             ///< Slopes of any sign and size, and means and noise that differ.
  bool perfect = false;           ///< Join the parents of every node, so that the skeletons are decomposable.

  double inversions = 0;  ///< The share of pairs that the written order has the wrong way round.
  bool shuffle = false;   ///< Put the data's columns in random order.

  std::uint64_t seed = 1;
  int threads = 0;  ///< 0 uses every core. Never changes a result.
};

template <>
const std::vector<SettingOf<SimulateOptions>>& settings<SimulateOptions>();

}  // namespace deltadag
