#pragma once

#include <string>
#include <vector>

#include "deltadag/report/figures/network.hpp"
#include "deltadag/report/findings.hpp"
#include "deltadag/report/markup.hpp"

/// Each figure is drawn here alone: the page and the SVG files hold the same markup. One with nothing
/// to show is empty. An element with `data-row` stands for that row of the edges.
namespace deltadag::report {

struct NetworkView {
  std::string file;  ///< Without the extension.
  View group;
};

/// The findings, then each of several groups.
std::vector<NetworkView> network_views(const Findings& findings);
/// With `for_page`, it also holds the hidden lines that the slider can reveal.
Markup network_figure(const Findings& findings, const Network& network, View view, bool for_page);

/// One variable, and the first few of the given rows, which are its edges.
Markup neighbourhood_figure(const Findings& findings, std::string_view variable, std::vector<int> rows);

/// Each group's slope and interval for the strongest findings.
Markup forest_figure(const Findings& findings, double width);

/// Variables against variables: the probability of an edge, and of a difference.
Markup pair_heat_map(const Findings& findings, double width);
/// The strongest differences against three or more groups: the probability of the edge in each.
Markup group_heat_map(const Findings& findings, double width);

/// The most findings that a chart shows.
inline constexpr int kMostCharted = 25;

struct Chart {
  std::string_view file;
  Markup (*draw)(const Findings& findings, double width);
};

inline constexpr Chart kForest{"slopes", forest_figure};
inline constexpr Chart kPairHeatMap{"pair_probabilities", pair_heat_map};
inline constexpr Chart kGroupHeatMap{"group_probabilities", group_heat_map};

/// A panel a group, from the given rows of the result's `points`.
Markup scatter_figure(const Findings& findings, int row, const std::vector<int>& points);

}  // namespace deltadag::report
