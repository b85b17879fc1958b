#include "deltadag/report/page/table.hpp"

#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

constexpr int kFirstRows = 15;

Markup class_of(Kind kind) {
  if (kind == Kind::text) return {};
  return Markup(" class='{}'", kind == Kind::minor ? "number minor" : "number");
}

}  // namespace

Markup heading(std::string_view title, std::string_view help, Kind kind) {
  return Markup("<th{}><button title='{}'>{}</button></th>", class_of(kind), help, title);
}

Markup number_cell(double value, const Markup& content, Kind kind) {
  return Markup("<td{} data-value='{}'>{}</td>", class_of(kind),
                std::isnan(value) ? "" : fmt::format("{:.6g}", value), content);
}

Markup probability_cell(double probability, Kind kind) {
  return number_cell(probability, Markup("{}", probability_text(probability)), kind);
}

Markup estimate_cell(const Estimate& estimate, Kind kind, std::string_view group, bool bold) {
  Markup content = bold ? Markup("<b>{}</b>", value_text(estimate)) : Markup("{}", value_text(estimate));
  content.add(" <span class='minor'>{}</span>", interval_text(estimate));
  if (!group.empty() && estimate.known()) content.add("<small>in {}</small>", shortened(group, 16));
  return number_cell(estimate.value, content, kind);
}

Markup table_row(int place, const Markup& attributes, const Markup& cells) {
  return Markup("<tr{}{}>{}</tr>\n", attributes, place < kFirstRows ? "" : " hidden", cells);
}

Markup table_section(std::string_view id, std::string_view title, std::string_view about,
                     const Markup& headings, const Markup& rows) {
  return Markup(
      "<section id='{}'><div class='heading'><h2>{}</h2>"
      "<input type='search' placeholder='Filter by variable' aria-label='Filter by variable'></div>\n"
      "<p class='muted'>{}</p>\n"
      "<div class='scroll'><table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>"
      "<p class='paging'><span class='muted' role='status'></span><button>Show more</button></p></section>\n",
      id, title, about, headings, rows);
}

}  // namespace deltadag::report
