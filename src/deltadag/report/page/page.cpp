#include "deltadag/report/page/page.hpp"

#include <set>

#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/methods.hpp"
#include "deltadag/report/page/assets.hpp"
#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

constexpr int kMostCards = 1500;
/// Bytes of figures and cards past which no more points, and then no more cards, are added.
constexpr std::size_t kRoomForPoints = 5'000'000;
constexpr std::size_t kRoomForCards = 6'000'000;
constexpr std::size_t kRoomForVariables = 1'500'000;

/// The page's sections, and the links to them.
struct Sections {
  void add(std::string_view id, std::string_view title, const Markup& section) {
    links.add("<a href='#{}'>{}</a>", id, title);
    body += section;
  }

  void add_charts(const Findings& findings, std::string_view id, std::string_view title,
                  const std::vector<Chart>& charts) {
    Markup figures;
    for (const Chart& chart : charts) {
      figures += figure_pair(chart.file, chart.draw(findings, kWide), chart.draw(findings, kNarrow));
    }
    if (!figures.empty())
      add(id, title, Markup("<section id='{}'><h2>{}</h2>{}</section>\n", id, title, figures));
  }

  Markup links;
  Markup body;
};

Markup methods_section(const Findings& findings) {
  Markup references;
  for (const std::string_view reference : kReferences) references.add("<li>{}</li>", reference);
  const Markup sharing =
      findings.result.points.rows() > 0
          ? Markup(
                "The scatter plots put data values and sample names in this page. For a copy without them, "
                "run <code>deltadag report DIR --no-values</code>, or fit with <code>no_values</code> in "
                "Python or R.")
          : Markup("This page holds no values of single samples.");
  return Markup(
      "<section id='methods'><h2>Methods</h2><p>{}</p><ol class='references'>{}</ol>"
      "<h3 id='sharing'>Sharing this page</h3><p>{} It needs no other file and no "
      "connection.</p></section>\n",
      methods_paragraph(findings.run), references, sharing);
}

/// The edges that the page features, then the table's top rows while there is room.
struct Deck {
  Deck(const Findings& findings, const std::vector<const Network*>& networks, std::size_t used) {
    const EdgeCards source(findings);
    const auto add = [&](int row) {
      if (rows.insert(row).second) cards += source.card(row, used + cards.size() < kRoomForPoints);
    };
    for (const int row : findings.strongest(kMostCharted)) add(row);
    for (const Network* network : networks) {
      for (const NumberedEdge& edge : network->edges) add(edge.row);
    }
    for (int row = 0, end = findings.size(); row < end && count(rows) < kMostCards; ++row) {
      if (used + cards.size() > kRoomForCards) break;
      add(row);
    }
  }

  std::set<int> rows;
  Markup cards;
};

}  // namespace

std::string page(const Findings& findings, const Network& wide) {
  const Network narrow(findings, kNarrow);
  const std::vector<int> variables = featured_variables(findings);
  Sections sections;
  sections.add("network", "Network", network_section(findings, wide, narrow));
  sections.add_charts(findings, "slopes", "Slopes", {kForest});
  const Deck deck(findings, {&wide, &narrow}, sections.body.size());
  sections.add("edges", "Edges", edge_section(findings, {deck.rows.begin(), deck.rows.end()}));
  sections.add_charts(findings, "probabilities", "Probabilities", {kGroupHeatMap, kPairHeatMap});
  sections.add("variables", "Variables", variable_section(findings, variables));
  sections.add("diagnostics", "Diagnostics", diagnostics_section(findings));
  sections.add("methods", "Methods", methods_section(findings));

  return Markup(R"(<!doctype html>
<html lang='en'><head><meta charset='utf-8'>
<meta name='viewport' content='width=device-width, initial-scale=1'>
<meta http-equiv='Content-Security-Policy'
content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel='icon' href='data:,'>
<title>{} · deltadag</title>
<style>{}</style></head><body>
<nav><b>deltadag</b>{}</nav>
{}<div class='columns'><aside>{}
<div id='card' role='region' aria-label='Details' tabindex='-1' hidden>
<button id='close' aria-label='Close'>×</button><div></div></div></aside>
<main>
{}</main></div>
{}{}<script type='module'>{}</script></body></html>
)",
                headline(findings), Markup::verbatim(page_style()), sections.links, answer_header(findings),
                strongest_list(findings), sections.body, deck.cards,
                variable_cards(findings, variables, kRoomForVariables), Markup::verbatim(page_script()))
      .text();
}

}  // namespace deltadag::report
