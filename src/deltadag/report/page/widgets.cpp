#include "deltadag/report/figures/svg.hpp"
#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {

Markup saveable_figure(std::string_view name, const Markup& content) {
  if (content.empty()) return {};
  return Markup("<figure data-name='{}'>{}<button class='save'>Save SVG</button></figure>\n", name, content);
}

Markup figure_pair(std::string_view name, const Markup& wide, const Markup& narrow) {
  if (wide.empty()) return {};
  return saveable_figure(name,
                         Markup("<div class='wide'>{}</div><div class='narrow'>{}</div>", wide, narrow));
}

Markup call_badge(std::string_view call) {
  if (call.empty()) return Markup("<span class='call none'>no call</span>");
  if (call == "present") return Markup("<span class='call'>present</span>");
  return Markup("<span class='call'><svg width='24' height='8' aria-hidden='true'>{}</svg>{}</span>",
                svg_stroke({0, 4}, {24, 4}, stroke_of(call)), call);
}

Markup edge_button(const Findings& findings, int row) {
  return Markup("<button class='name'><bdi>{}</bdi> {} <bdi>{}</bdi></button>", findings.from[row],
                edge_symbol(findings, row), findings.to[row]);
}

Markup fact(std::string_view term, std::string_view value) {
  return value.empty() ? Markup() : Markup("<dt>{}</dt><dd>{}</dd>", term, value);
}

}  // namespace deltadag::report
