#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/figures/svg.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

Markup legend_markup(const std::vector<Stroke>& legend, double width, double& top) {
  constexpr double kSample = 29;
  constexpr double kLegendLine = 20;
  Markup markup;
  double left = kMargin;
  for (const Stroke& stroke : legend) {
    const double entry = kSample + 6 + text_width(stroke.kind, kLabelSize);
    if (left + entry > width - kMargin) {
      left = kMargin;
      top += kLegendLine;
    }
    const double y = top + kLegendLine / 2;
    markup += svg_stroke({left, y}, {left + kSample, y}, stroke);
    markup += svg_text({left + kSample + 6, y}, stroke.kind);
    left += entry + 18;
  }
  top += kLegendLine;
  return markup;
}

Markup mark_markup(const Findings& findings, const Mark& mark) {
  const int row = mark.edge.row;
  Markup markup("<g class='edge' data-row='{}' data-from='{}' data-to='{}'", row, mark.edge.from,
                mark.edge.to);
  if (mark.probability) markup.add(" data-p='{}'", fmt::format("{:.4f}", *mark.probability));
  if (!mark.shown) markup.add(" display='none'");
  markup.add("><title>{}</title>{}", edge_name(findings, row), svg_stroke(mark.start, mark.end, mark.stroke));
  if (mark.arrowhead) {
    const std::array<Point, 3>& at = *mark.arrowhead;
    markup.add("<polygon points='{},{} {},{} {},{}' fill='{}'/>", at[0].x, at[0].y, at[1].x, at[1].y, at[2].x,
               at[2].y, mark.stroke.colour);
  }
  markup.add("</g>\n");
  return markup;
}

Markup node_markup(const Network::Node& node) {
  const NodeStyle style = style_of(node);
  const Point corner = node.box.centre - node.box.half;
  return Markup(
      "<g class='node'><title>{}</title><rect x='{}' y='{}' width='{}' height='{}' rx='5' fill='{}' "
      "stroke='{}'/>{}</g>\n",
      node.name, corner.x, corner.y, 2 * node.box.half.x, 2 * node.box.half.y, style.fill, style.border,
      svg_text(node.box.centre, node.label, {"middle", style.text}));
}

}  // namespace

std::vector<NetworkView> network_views(const Findings& findings) {
  std::vector<NetworkView> views{{"network", std::nullopt}};
  for (int k = 0; findings.compares() && k < count(findings.groups); ++k) {
    views.push_back({"network" + file_suffix(findings, k), k});
  }
  return views;
}

Markup network_figure(const Findings& findings, const Network& network, View view, bool for_page) {
  const Drawing drawing(findings, network, view);
  const double width = network.size.x;
  double top = 2;
  Markup key = legend_markup(drawing.legend, width, top);
  key.add("<g class='rule'>{}</g>", svg_note(drawing.title + ". " + drawing.coverage, width, top));
  key += svg_note(network.nodes.empty() ? "There is no edge to draw." : drawing.arrows, width, top);
  top += kMargin;

  Markup scene;
  for (const Mark& mark : drawing.marks) {
    if (mark.shown || for_page) scene += mark_markup(findings, mark);
  }
  for (const Network::Node& node : network.nodes) scene += node_markup(node);
  // The key comes last, on white, to stay legible over a zoomed scene.
  return svg_figure({width, top + network.size.y}, drawing.title,
                    Markup("<g class='scene'><g transform='translate(0 {})'>\n{}</g></g>\n{}{}\n", top, scene,
                           svg_rectangle({}, {width, top}, "#fff"), key));
}

}  // namespace deltadag::report
