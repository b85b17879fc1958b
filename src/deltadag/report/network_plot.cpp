#include "deltadag/report/figures/network.hpp"
#include "deltadag/report/report.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag {
namespace report {
namespace {

/// Fills a table a column at a time, from a function of each item.
template <class Item>
struct ColumnsOf {
  const std::vector<Item>& items;
  Table& table;

  template <class Cell>
  void add(std::string name, Cell cell) const {
    std::conditional_t<std::is_same_v<decltype(cell(items[0])), double>, Numbers, Texts> values;
    for (const Item& item : items) values.emplace_back(cell(item));
    table.add(std::move(name), std::move(values));
  }

  template <class Place>
  void add_point(const std::string& suffix, Place place) const {
    add("x" + suffix, [&](const Item& item) { return place(item).x; });
    add("y" + suffix, [&](const Item& item) { return place(item).y; });
  }
};

void add_strokes(const std::vector<Stroke>& strokes, Table& table) {
  const ColumnsOf<Stroke> columns{strokes, table};
  columns.add("kind", [](const Stroke& stroke) { return stroke.kind; });
  columns.add("colour", [](const Stroke& stroke) { return stroke.colour; });
  columns.add("width", [](const Stroke& stroke) { return stroke.width; });
  columns.add("dash", [](const Stroke& stroke) { return stroke.dash.empty() ? "solid" : stroke.dash; });
}

Table node_shapes(const Network& network) {
  Table table;
  const ColumnsOf<Network::Node> columns{network.nodes, table};
  columns.add("variable", [](auto& node) { return node.name; });
  columns.add("label", [](auto& node) { return node.label; });
  columns.add_point("", [](auto& node) { return node.box.centre; });
  columns.add("width", [](auto& node) { return 2 * node.box.half.x; });
  columns.add("height", [](auto& node) { return 2 * node.box.half.y; });
  columns.add("fill", [](auto& node) { return style_of(node).fill; });
  columns.add("border", [](auto& node) { return style_of(node).border; });
  columns.add("colour", [](auto& node) { return style_of(node).text; });
  return table;
}

Table line_shapes(const Network& network, const std::vector<Mark>& marks) {
  Table table;
  const ColumnsOf<Mark> columns{marks, table};
  columns.add("from", [&](const Mark& mark) { return network.nodes[mark.edge.from].name; });
  columns.add("to", [&](const Mark& mark) { return network.nodes[mark.edge.to].name; });
  columns.add_point("0", [](const Mark& mark) { return mark.start; });
  columns.add_point("1", [](const Mark& mark) { return mark.end; });
  std::vector<Stroke> strokes;
  strokes.reserve(marks.size());
  for (const Mark& mark : marks) strokes.push_back(mark.stroke);
  add_strokes(strokes, table);
  return table;
}

Table arrowhead_shapes(std::vector<Mark> marks) {
  std::erase_if(marks, [](const Mark& mark) { return !mark.arrowhead; });
  Table table;
  const ColumnsOf<Mark> columns{marks, table};
  for (int corner = 0; corner < 3; ++corner) {
    columns.add_point(std::to_string(corner), [&](const Mark& mark) { return (*mark.arrowhead)[corner]; });
  }
  columns.add("colour", [](const Mark& mark) { return mark.stroke.colour; });
  return table;
}

}  // namespace
}  // namespace report

NetworkPlot network_plot(const Result& result, const std::optional<std::string>& group) {
  using namespace report;
  const Findings findings(result);
  const Network network(findings, kWide);
  const Drawing drawing(findings, network, view_of(findings, group));

  NetworkPlot plot;
  plot.width = network.size.x;
  plot.height = network.size.y;
  plot.font_size = network.label_size;
  plot.title = drawing.title;
  plot.caption = paragraph_of({drawing.coverage, drawing.arrows});
  plot.nodes = node_shapes(network);
  plot.lines = line_shapes(network, drawing.marks);
  plot.arrowheads = arrowhead_shapes(drawing.marks);
  add_strokes(legend_of(drawing.marks), plot.legend);
  return plot;
}

}  // namespace deltadag
