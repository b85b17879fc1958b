#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/figures/svg.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

Markup legend_markup(const std::vector<Mark>& marks, double width, double& top) {
  constexpr double kSample = 29;
  constexpr double kLegendLine = 20;
  Markup markup;
  double left = kMargin;
  for (const Stroke& stroke : legend_of(marks)) {
    const double entry = kSample + 6 + text_width(stroke.kind, kLabelSize);
    if (left + entry > width - kMargin) {
      left = kMargin;
      top += kLegendLine;
    }
    const double y = top + kLegendLine / 2;
    markup.add(
        "<g{}>{}{}</g>", shows_kind(marks, stroke) ? Markup() : Markup(" class='spare' display='none'"),
        svg_stroke({left, y}, {left + kSample, y}, stroke), svg_text({left + kSample + 6, y}, stroke.kind));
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

Markup node_markup(const Network::Node& node, double label_size) {
  const NodeStyle style = style_of(node);
  const Point corner = node.box.centre - node.box.half;
  return Markup(
      "<g class='node'><title>{}</title><rect x='{}' y='{}' width='{}' height='{}' rx='6' fill='{}' "
      "stroke='{}'/>{}</g>\n",
      node.name, corner.x, corner.y, 2 * node.box.half.x, 2 * node.box.half.y, style.fill, style.border,
      svg_text(node.box.centre, node.label, {"middle", style.text, label_size}));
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
  const Drawing drawing(findings, network, view, for_page);
  const double width = network.size.x;
  double top = 4;
  Markup key("<g class='rule'>{}</g>",
             svg_note(drawing.title, width, top, {"start", kInk, width > kNarrow ? kTitleSize : kLabelSize}));
  key += legend_markup(drawing.marks, width, top);
  top += kMargin;

  Markup scene;
  for (const Mark& mark : drawing.marks) scene += mark_markup(findings, mark);
  for (const Network::Node& node : network.nodes) scene += node_markup(node, network.label_size);

  const double foot = top + network.size.y + kMargin;
  double bottom = foot + 2;
  key += svg_note(drawing.marks.empty() ? "There is no edge to draw." : drawing.arrows, width, bottom);
  key.add("<g class='coverage'>{}</g>", svg_note(drawing.coverage, width, bottom));
  bottom += 4;
  // The key comes last, on white, to stay legible over a zoomed scene.
  return svg_figure({width, bottom}, drawing.title,
                    Markup("<g class='scene'><g transform='translate(0 {})'>\n{}</g></g>\n{}{}{}\n", top,
                           scene, svg_rectangle({}, {width, top}, "#fff"),
                           svg_rectangle({0, foot}, {width, std::ceil(bottom) - foot}, "#fff"), key));
}

Markup neighbourhood_figure(const Findings& findings, std::string_view variable, std::vector<int> rows) {
  constexpr int kMostNeighbours = 12;
  constexpr double kPitch = 29;
  constexpr double kSocket =
      10;  // Each line meets the hub at its own place, so that arrowheads do not pile up.
  constexpr double kLongestLabel = 92;
  const int called = count(rows);
  if (called == 0) return {};
  rows.resize(std::min(called, kMostNeighbours));

  Network::Node hub = Network::Node::named(variable, kLongestLabel, kLabelSize);
  hub.involved = true;
  hub.box.half.y += kSocket * (count(rows) - 1) / 2;
  hub.box.centre = {kMargin + hub.box.half.x, kPitch * count(rows) / 2};
  std::vector<Mark> marks;
  Markup nodes = node_markup(hub, kLabelSize);
  for (int i = 0; i < count(rows); ++i) {
    const int row = rows[i];
    const bool outgoing = findings.from[row] == variable;
    auto node =
        Network::Node::named(outgoing ? findings.to[row] : findings.from[row], kLongestLabel, kLabelSize);
    node.involved = !findings.compares() || findings.differs(row);
    // Lines meet the neighbours' left sides, and so pass through no box.
    const Box port{{kNarrow - kLongestLabel - 24, kPitch * (i + 0.5)}, {0.5, 0.5}};
    node.box.centre = port.centre + Point{node.box.half.x, 0};
    const Stroke& stroke = edge_stroke(findings, row);
    const Box socket{hub.box.centre + Point{hub.box.half.x, kSocket * (i + 0.5 - count(rows) / 2.0)},
                     port.half};
    marks.push_back(outgoing ? mark_between(findings, {row, 0, i + 1}, socket, port, stroke)
                             : mark_between(findings, {row, i + 1, 0}, port, socket, stroke));
    nodes += node_markup(node, kLabelSize);
  }
  Markup body;
  for (const Mark& mark : marks) body += mark_markup(findings, mark);
  body += nodes;
  double bottom = kPitch * count(rows) + 2;
  body += legend_markup(marks, kNarrow, bottom);
  if (count(rows) < called) {
    body += svg_note(fmt::format("The first {} of its {}.", rows.size(), counted(called, "edge")), kNarrow,
                     bottom);
  }
  return svg_figure({kNarrow, bottom}, fmt::format("The edges of {}", variable), body);
}

}  // namespace deltadag::report
