#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "deltadag/report/figures/style.hpp"
#include "deltadag/report/findings.hpp"
#include "deltadag/report/layout/geometry.hpp"

namespace deltadag::report {

/// The layout that all views of a result share.
struct Network {
  struct Node {
    std::string_view name;
    std::string label;
    Box box;
    bool involved = false;  ///< In a finding.

    static Node named(std::string_view name, double most_width, double label_size);
  };

  Network(const Findings& findings, double width);

  Point size;
  double label_size = kLabelSize;
  std::vector<Node> nodes;
  std::vector<NumberedEdge> edges;
};

/// One group's graph, by its number; or none, for the findings.
using View = std::optional<int>;

/// Throws InputError for a name that is no group's.
View view_of(const Findings& findings, const std::optional<std::string>& group);

/// One line of a view.
struct Mark {
  NumberedEdge edge;
  Stroke stroke;
  Point start;
  Point end;
  std::optional<std::array<Point, 3>> arrowhead;
  /// What the page's slider compares. None for a shared or undecided edge behind the differences.
  std::optional<double> probability;
  bool shown;  ///< False for a line that appears only when the slider is lowered.
};

/// A line between two boxes, with an arrowhead where the row's direction is supported.
Mark mark_between(const Findings& findings, NumberedEdge edge, const Box& from, const Box& to,
                  const Stroke& stroke);

/// What a view draws, back to front, and how it explains itself.
struct Drawing {
  /// With `for_page`, it also holds the hidden lines that the slider can reveal.
  Drawing(const Findings& findings, const Network& network, View view, bool for_page = false);

  std::string title;
  std::string coverage;  ///< What the figure leaves out; empty if nothing.
  std::string arrows;
  std::vector<Mark> marks;
};

struct NodeStyle {
  std::string_view fill;
  std::string_view border;
  std::string_view text;
};

bool shows_kind(const std::vector<Mark>& marks, const Stroke& stroke);
/// The kinds of line that occur, the shown ones first.
std::vector<Stroke> legend_of(const std::vector<Mark>& marks);
NodeStyle style_of(const Network::Node& node);
const Stroke& slope_stroke(const Estimate& slope);
/// By its call or, with one group, by its slope.
const Stroke& edge_stroke(const Findings& findings, int row);
/// The stroke of a call, or else of `undecided`.
const Stroke& stroke_of(std::string_view call);

}  // namespace deltadag::report
