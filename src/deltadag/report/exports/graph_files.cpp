#include "deltadag/report/exports/graph_files.hpp"

#include "deltadag/report/figures/network.hpp"
#include "deltadag/report/markup.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

struct Attribute {
  std::string name;
  NumberColumn values;
};

std::vector<Attribute> attributes_of(const Table& table, const Texts& names) {
  std::vector<Attribute> attributes;
  for (const std::string& name : names) {
    const NumberColumn values(table, name);
    if (values.exists()) attributes.push_back({name, values});
  }
  return attributes;
}

std::vector<Attribute> edge_attributes(const Findings& findings) {
  Texts names{"p_edge", "q_edge", "p_direction", "p_differs", "q_differs"};
  for (const auto& group : findings.groups) {
    for (const char* prefix : {"p_in_", "slope_"}) names.push_back(prefix + std::string(group.name));
  }
  return attributes_of(findings.result.edges, names);
}

Markup graphml_keys(std::string_view domain, const std::vector<Attribute>& attributes) {
  Markup keys;
  for (int i = 0; i < count(attributes); ++i) {
    keys.add("<key id='{0}{1}' for='{0}' attr.name='{2}' attr.type='double'/>\n", domain, i,
             attributes[i].name);
  }
  return keys;
}

Markup graphml_values(std::string_view domain, const std::vector<Attribute>& attributes, int row) {
  Markup values;
  for (int i = 0; i < count(attributes); ++i) {
    const double value = attributes[i].values[row];
    if (std::isfinite(value))
      values.add("<data key='{}{}'>{}</data>", domain, i, fmt::format("{:.6g}", value));
  }
  return values;
}

/// A quoted string. In a label, Graphviz would also read "&lt;" as an entity.
std::string dot_string(std::string_view text, bool label = false) {
  std::string result = "\"";
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter;
    if (letter == '&' && label) result += "amp;";
  }
  return result + '"';
}

}  // namespace

std::string graphml(const Findings& findings) {
  const Table& nodes = findings.result.nodes;
  const auto of_nodes =
      attributes_of(nodes, {"parents", "p_parents_differ", "p_mean_differs", "p_noise_differs"});
  const auto of_edges = edge_attributes(findings);
  Markup file(R"(<?xml version='1.0' encoding='UTF-8'?>
<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>
<key id='name' for='node' attr.name='name' attr.type='string'/>
<key id='call' for='edge' attr.name='call' attr.type='string'/>
<key id='oriented' for='edge' attr.name='oriented' attr.type='boolean'/>
<key id='color' for='edge' attr.name='color' attr.type='string'/>
{}{}<graph id='deltadag' edgedefault='directed'>
)",
              graphml_keys("node", of_nodes), graphml_keys("edge", of_edges));
  const TextColumn names(nodes, "variable");
  for (int node = 0, end = nodes.rows(); node < end; ++node) {
    file.add("<node id='{0}'><data key='name'>{0}</data>{1}</node>\n", names[node],
             graphml_values("node", of_nodes, node));
  }
  for (int row = 0, end = findings.size(); row < end; ++row) {
    if (findings.call[row].empty()) continue;
    file.add(
        "<edge source='{}' target='{}'><data key='call'>{}</data><data key='oriented'>{}</data>"
        "<data key='color'>{}</data>{}</edge>\n",
        findings.from[row], findings.to[row], findings.call[row], findings.oriented(row) ? "true" : "false",
        edge_stroke(findings, row).colour, graphml_values("edge", of_edges, row));
  }
  file.add("</graph>\n</graphml>\n");
  return std::move(file).text();
}

std::string dot(const Findings& findings) {
  std::string file = "digraph deltadag {\n  node [shape=box, style=rounded, fontname=Helvetica];\n";
  const TextColumn names(findings.result.nodes, "variable");
  for (int node = 0, end = findings.result.nodes.rows(); node < end; ++node) {
    file += fmt::format("  {} [label={}];\n", dot_string(names[node]), dot_string(names[node], true));
  }
  const auto attributes = edge_attributes(findings);
  for (int row = 0, end = findings.size(); row < end; ++row) {
    if (findings.call[row].empty()) continue;
    const Stroke& stroke = edge_stroke(findings, row);
    const std::string_view broken = stroke.dash.starts_with('1') ? "dotted" : "dashed";
    file += fmt::format("  {} -> {} [call={}, dir={}, color=\"{}\", penwidth={}, style={}",
                        dot_string(findings.from[row]), dot_string(findings.to[row]),
                        dot_string(findings.call[row]), findings.oriented(row) ? "forward" : "none",
                        stroke.colour, stroke.width, stroke.dash.empty() ? "solid" : broken);
    for (const Attribute& attribute : attributes) {
      const double value = attribute.values[row];
      if (std::isfinite(value)) file += fmt::format(", {}=\"{:.6g}\"", dot_string(attribute.name), value);
    }
    file += "];\n";
  }
  return file + "}\n";
}

}  // namespace deltadag::report
