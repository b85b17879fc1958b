#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "deltadag/report/figures/style.hpp"
#include "deltadag/report/findings.hpp"
#include "deltadag/report/layout/geometry.hpp"
#include "deltadag/report/markup.hpp"

/// Figures style themselves with attributes, not CSS, so that drawing programs show them as browsers do.
namespace deltadag::report {

inline constexpr double kMargin = 6;
inline constexpr double kLine = 16;

struct Lettering {
  std::string_view anchor = "start";
  std::string_view colour = kInk;
  double size = kLabelSize;
};

inline constexpr Lettering kSmallStart{"start", kMutedInk, kSmallSize};
inline constexpr Lettering kSmallMiddle{"middle", kMutedInk, kSmallSize};
inline constexpr Lettering kSmallEnd{"end", kMutedInk, kSmallSize};

Markup svg_figure(Point size, std::string_view description, const Markup& body);
/// Centred on `at.y`.
Markup svg_text(Point at, std::string_view text, const Lettering& lettering = {});
Markup svg_line(Point start, Point end, std::string_view colour = kRule, double width = 1);
Markup svg_stroke(Point start, Point end, const Stroke& stroke);
Markup svg_rectangle(Point corner, Point size, std::string_view fill);
/// Small print from `top` down, which it advances.
Markup svg_note(std::string_view text, double width, double& top, const Lettering& lettering = kSmallStart);

/// An edge's name, with both variables shortened to fit.
std::string edge_label(const Findings& findings, int row, double width);

}  // namespace deltadag::report
