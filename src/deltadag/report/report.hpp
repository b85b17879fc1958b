#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "deltadag/fit/result.hpp"

namespace deltadag {

struct NamedFile {
  std::string name;                          ///< Within the result folder, such as "figures/network.svg".
  std::variant<std::string, Table> content;  ///< A table is to be written as CSV.
};

/// report.html, and the files of figures/ and exports/; docs/report.md lists them.
std::vector<NamedFile> report_files(const Result& result);

/// The self-contained page.
std::string report_html(const Result& result);

/// The network figure: what was found or, given a group's name, that group's graph on the same layout.
/// An unknown group is an InputError, here and in `network_plot`.
std::string network_svg(const Result& result, const std::optional<std::string>& group = {});

/// The same figure as shapes, for a plotting library. Lengths are in one unit, with y downwards from 0.
struct NetworkPlot {
  double width = 0;
  double height = 0;
  double font_size = 0;
  std::string title;
  std::string caption;
  /// variable, label, x, y (the centre), width, height, fill, border, colour (of the label).
  Table nodes;
  /// from, to, x0, y0, x1, y1, kind, colour, width, dash; back to front. A dash is "solid", or a digit a
  /// stretch, on and off in turn, in line widths: R's `lty`, and digit by digit matplotlib's `dashes`.
  Table lines;
  Table arrowheads;  ///< x0, y0, x1, y1, x2, y2, colour: filled triangles.
  Table legend;      ///< kind, colour, width, dash.
};

NetworkPlot network_plot(const Result& result, const std::optional<std::string>& group = {});

}  // namespace deltadag
