#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/page/table.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

Markup edge_headings(const Findings& findings) {
  constexpr std::string_view kInterval = "With a 95% interval";
  Markup headings = heading("Edge", "An arrow marks a supported direction", Kind::text);
  headings += heading("Call", "The verdict on the pair", Kind::text);
  if (!findings.compares()) {
    headings += heading("P(edge)", "Probability of the edge");
    headings += heading("P(direction)", "Probability of this direction, given the edge", Kind::minor);
    headings += heading("Slope", kInterval);
    return headings;
  }
  const auto slope_in = [&](int k) { return "Slope in " + shortened(findings.groups[k].name, 16); };
  headings += heading("P(differs)", "Probability that the groups differ on the edge");
  headings += heading("P(edge)", "Probability of the edge in any group", Kind::minor);
  headings += heading(slope_in(0), kInterval, Kind::minor);
  headings +=
      heading(findings.groups.size() == 2 ? slope_in(1) : "Clearest contrast", kInterval, Kind::minor);
  return headings;
}

Markup edge_cells(const Findings& findings, int row) {
  Markup cells("<td>{}</td><td>{}</td>{}", edge_button(findings, row), call_badge(findings.call[row]),
               probability_cell(findings.p_finding(row)));
  cells +=
      probability_cell(findings.compares() ? findings.p_edge[row] : findings.p_direction[row], Kind::minor);
  cells += estimate_cell(findings.groups[0].slope[row], findings.compares() ? Kind::minor : Kind::number);
  if (findings.compares()) {
    const auto& other = findings.groups[findings.contrasting_group(row)];
    cells += estimate_cell(other.slope[row], Kind::minor, findings.groups.size() > 2 ? other.name : "");
  }
  return cells;
}

}  // namespace

Markup edge_section(const Findings& findings, const std::vector<int>& rows) {
  Markup body;
  for (int i = 0; i < count(rows); ++i) {
    body += table_row(i, Markup(" data-row='{}'", rows[i]), edge_cells(findings, rows[i]));
  }
  std::string about = "A slope is that of the second variable on the first, given its other parents.";
  if (count(rows) < findings.size()) {
    about += fmt::format(" This page has {} of the {} pairs in edges.csv.", count_text(count(rows)),
                         count_text(findings.size()));
  }
  return table_section("edges", "Edges", about, edge_headings(findings), body);
}

}  // namespace deltadag::report
