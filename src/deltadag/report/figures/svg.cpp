#include "deltadag/report/figures/svg.hpp"

#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {

Markup svg_figure(Point size, std::string_view description, const Markup& body) {
  return Markup(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' role='img' "
      "aria-label='{2}' font-family='Helvetica, Arial, Liberation Sans, sans-serif'>\n{3}\n{4}</svg>\n",
      size.x, std::ceil(size.y), description, svg_rectangle({}, {size.x, std::ceil(size.y)}, "#fff"), body);
}

Markup svg_text(Point at, std::string_view text, const Lettering& lettering) {
  return Markup("<text x='{}' y='{}' font-size='{}' text-anchor='{}' fill='{}'>{}</text>", at.x,
                at.y + 0.35 * lettering.size, lettering.size, lettering.anchor, lettering.colour, text);
}

Markup svg_line(Point start, Point end, std::string_view colour, double width) {
  return svg_stroke(start, end, {"", colour, width, ""});
}

Markup svg_stroke(Point start, Point end, const Stroke& stroke) {
  Markup stretches;
  if (!stroke.dash.empty()) {
    // The pattern gives a little, so that the line ends on a dash and meets its box.
    double period = 0;
    for (const char digit : stroke.dash) period += digit - '0';
    const double first = stroke.dash.front() - '0';
    const double length = (end - start).length();
    const double repeats = std::max(1.0, std::round((length / stroke.width - first) / period));
    for (const char digit : stroke.dash) {
      stretches.add(" {}", fmt::format("{:.2f}", (digit - '0') * length / (repeats * period + first)));
    }
  }
  return Markup("<path d='M{} {}L{} {}' stroke='{}' stroke-width='{}'{}/>", start.x, start.y, end.x, end.y,
                stroke.colour, stroke.width,
                stretches.empty() ? Markup() : Markup(" stroke-dasharray='{}'", stretches));
}

Markup svg_rectangle(Point corner, Point size, std::string_view fill) {
  return Markup("<rect x='{}' y='{}' width='{}' height='{}' fill='{}'/>", corner.x, corner.y, size.x, size.y,
                fill);
}

Markup svg_note(std::string_view text, double width, double& top, const Lettering& lettering) {
  const double height = lettering.size + kLine - kSmallSize;
  Markup note;
  for (const std::string& line : lines_of(text, width - 2 * kMargin, lettering.size)) {
    note += svg_text({kMargin, top + height / 2}, line, lettering);
    top += height;
  }
  return note;
}

std::string edge_label(const Findings& findings, int row, double width) {
  const double room = width - text_width(" — ", kLabelSize);
  const std::string from = fitted(
      findings.from[row], std::max(room / 2, room - text_width(findings.to[row], kLabelSize)), kLabelSize);
  return fmt::format("{} {} {}", from, edge_symbol(findings, row),
                     fitted(findings.to[row], room - text_width(from, kLabelSize), kLabelSize));
}

}  // namespace deltadag::report
