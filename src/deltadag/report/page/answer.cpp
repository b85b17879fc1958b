#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

Markup check_list(const Findings& findings) {
  const Run& run = findings.run;
  Markup checks;
  const auto check = [&](std::string_view kind, std::string_view sentence) {
    if (!sentence.empty()) checks.add("<li class='{}'>{}</li>", kind, sentence);
  };
  check(run.convergence && run.convergence->converged ? "good" : "warning", convergence_sentence(run));
  check("note", permutation_sentence(findings));
  int notes = 0;
  for (const Note& note : run.notes) {
    if (note.warning) check("warning", note.message);
    notes += !note.warning;
  }
  if (notes > 0) {
    checks.add("<li class='note'><a href='#diagnostics'>{} on the data</a></li>", counted(notes, "note"));
  }
  if (findings.result.points.rows() > 0) {
    checks.add("<li class='note'>This page holds data values. <a href='#sharing'>Leave them out</a></li>");
  }
  return checks;
}

Markup call_tiles(const Findings& findings) {
  Markup tiles;
  for (const Stroke& stroke : kCallStrokes) {
    const int edges = findings.count_calls(stroke.kind);
    tiles.add("<li{}><b>{}</b>{}<small>{}</small></li>", edges == 0 ? Markup(" class='zero'") : Markup(),
              count_text(edges), call_badge(stroke.kind), call_meaning(findings, stroke.kind));
  }
  return Markup("<ul class='tiles'>{}</ul>", tiles);
}

std::string slopes_in_brief(const Findings& findings, int row) {
  const auto slope_in = [&](int k) {
    const Estimate slope = findings.groups[k].slope[row];
    return fmt::format("{} in {}", slope.known() ? value_text(slope) : "unknown",
                       shortened(findings.groups[k].name, 20));
  };
  if (findings.compares())
    return fmt::format("slope {}, {}", slope_in(0), slope_in(findings.contrasting_group(row)));
  const Estimate slope = findings.groups[0].slope[row];
  return slope.known() ? "slope " + estimate_text(slope) : "";
}

}  // namespace

Markup answer_header(const Findings& findings) {
  const bool tiled = findings.compares() && !findings.found.empty();
  const Markup tally = tiled ? call_tiles(findings)
                             : Markup("<p class='tally'>{}</p>", paragraph_of(tally_sentences(findings)));
  return Markup(
      "<header><h1>{} <span>{}</span></h1>\n<p class='muted'>{} {}</p>\n{}\n<ul "
      "class='checks'>{}</ul></header>\n",
      headline(findings), criterion(findings.run), study_sentence(findings.run),
      paragraph_of(further_sentences(findings)), tally, check_list(findings));
}

Markup strongest_list(const Findings& findings) {
  Markup items;
  for (const int row : findings.strongest(8)) {
    items.add("<li data-row='{}'>{}{}<small>{}</small><small>P {}</small></li>\n", row,
              edge_button(findings, row), call_badge(findings.call[row]), slopes_in_brief(findings, row),
              probability_text(findings.p_finding(row)));
  }
  return Markup("<div id='strongest'><h2>{}</h2><ol>{}</ol><p class='muted'>{}</p></div>\n",
                strongest_title(findings), items,
                items.empty() ? "No pair of variables comes close."
                              : "Choose an edge or a variable, anywhere on the page, to see its evidence.");
}

}  // namespace deltadag::report
