#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

Markup group_table(const Findings& findings, int node) {
  const auto cell = [&](const std::string& name) {
    return number_text(NumberColumn(findings.result.nodes, name)[node]);
  };
  Markup lines;
  for (const GroupRecord& group : findings.run.groups) {
    lines.add("<tr><td>{}</td><td>{}</td><td>{}</td></tr>", shortened(group.name, 24),
              cell("mean_" + group.name), cell("noise_" + group.name));
  }
  const auto chance = [&](std::string_view name) {
    return probability_text(NumberColumn(findings.result.nodes, name)[node]);
  };
  if (findings.compares()) {
    lines.add("<tr><td>P(differs)</td><td>{}</td><td>{}</td></tr>", chance("p_mean_differs"),
              chance("p_noise_differs"));
  }
  return Markup("<table><tr><th>Group</th><th>Mean</th><th>Noise (SD)</th></tr>{}</table>", lines);
}

}  // namespace

Markup variable_cards(const Findings& findings, const std::vector<int>& nodes, std::size_t room) {
  std::map<std::string_view, std::vector<int>> edges;
  for (const std::vector<int>* rows : {&findings.found, &findings.background}) {
    for (const int row : *rows) {
      edges[findings.from[row]].push_back(row);
      edges[findings.to[row]].push_back(row);
    }
  }
  const TextColumn names(findings.result.nodes, "variable");
  Markup cards;
  for (const int node : nodes) {
    if (cards.size() > room) break;
    const std::vector<int>& rows = edges[names[node]];
    cards.add(
        "<template data-variable='{0}'><h2>{0}</h2><p class='muted'>{1} with a call</p>{2}{3}</template>\n",
        names[node], rows.empty() ? "No edge" : counted(count(rows), "edge"),
        saveable_figure("neighbourhood", neighbourhood_figure(findings, names[node], rows)),
        group_table(findings, node));
  }
  return cards;
}

}  // namespace deltadag::report
