#include <algorithm>

#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

constexpr int kMostStates = 5;

/// A pattern such as "1 - 1" in words.
std::string state_text(const Findings& findings, std::string_view pattern) {
  const Texts words = wrap(pattern, 0, [](std::string_view) { return 1; });
  std::map<std::string, Texts> members;
  for (int k = 0; k < std::min(count(words), count(findings.groups)); ++k) {
    members[words[k]].push_back(shortened(findings.groups[k].name, 20));
  }
  if (members.size() <= 1) {
    if (members.contains("-")) return "no edge";
    return findings.compares() ? "shared, with one slope" : "an edge";
  }
  if (words.size() == 2)
    return members.contains("-") ? "only in " + members["1"].front() : "different slopes";

  const auto largest = std::max_element(members.begin(), members.end(),
                                        [](auto& a, auto& b) { return a.second.size() < b.second.size(); });
  const auto kind = [](const std::string& word) { return word == "-" ? "absent" : "a slope"; };
  std::string text;
  for (const auto& [word, groups] : members) {
    if (word != largest->first) text += fmt::format("{} in {}; ", kind(word), name_some(groups));
  }
  return fmt::format("{}{} in {}", text, kind(largest->first),
                     largest->second.size() == 1 ? largest->second.front() : "the rest");
}

Markup edge_facts(const Findings& findings, int row) {
  const auto with_q = [&](const NumberColumn& p, const NumberColumn& q) {
    const std::string text = probability_text(p[row]);
    return findings.run.calibrated && !std::isnan(q[row])
               ? fmt::format("{} (q {})", text, probability_text(q[row]))
               : text;
  };
  const auto optional = [&](std::string_view name) {
    return probability_text(NumberColumn(findings.result.edges, name)[row]);
  };
  Markup facts = fact("P(differs)", with_q(findings.p_differs, findings.q_differs));
  facts += fact("P(edge)", with_q(findings.p_edge, findings.q_edge));
  if (findings.run.order != "given") {
    facts += fact("P(first → second)", probability_text(findings.p_direction[row]));
  }
  if (findings.groups.size() == 2) {
    facts += fact("Difference in slope", estimate_text(findings.groups[1].difference[row]));
  }
  facts += fact(fmt::format("P(differs by over {} standard units)", findings.run.options.min_difference),
                optional("p_exceeds"));
  facts += fact("False share by permutation", optional("fdr_permutation"));
  facts += fact("Resamples with the edge", optional("bootstrap_edge"));
  facts += fact("Resamples with a difference", optional("bootstrap_differs"));
  if (TextColumn(findings.result.edges, "testable")[row] == "no")
    facts += fact("Testable in every group", "no");
  return facts;
}

Markup slope_table(const Findings& findings, int row) {
  Markup lines;
  for (int k = 0; k < count(findings.groups); ++k) {
    lines.add("<tr><td>{}</td><td>{}</td><td>{}</td></tr>", shortened(findings.groups[k].name, 24),
              probability_text(findings.p_in(k)[row]), estimate_text(findings.groups[k].slope[row]));
  }
  return Markup("<table><tr><th>Group</th><th>P(edge)</th><th>Slope (95% interval)</th></tr>{}</table>",
                lines);
}

}  // namespace

Markup EdgeCards::states(int row) const {
  const auto found = states_.find({findings_.from[row], findings_.to[row]});
  if (found == states_.end() || !findings_.compares()) return {};
  const TextColumn state(findings_.result.states, "state");
  const NumberColumn probability(findings_.result.states, "probability");
  std::vector<int> rows = found->second;
  std::stable_sort(rows.begin(), rows.end(), [&](int a, int b) { return probability[a] > probability[b]; });
  rows.resize(std::min(count(rows), kMostStates));
  Markup items;
  for (const int i : rows) {
    items.add("<li style='--share:{}%'><span>{}</span><span>{}</span></li>", 100 * probability[i],
              state_text(findings_, state[i]), probability_text(probability[i]));
  }
  return Markup("<h3>Most probable states</h3><ul class='states'>{}</ul>", items);
}

Markup EdgeCards::points(int row, bool room) const {
  if (points_.empty()) return {};
  const auto found = points_.find({findings_.from[row], findings_.to[row]});
  if (found == points_.end() || !room) {
    return Markup("<p class='muted'>Data values are kept for the top edges only.</p>");
  }
  return Markup(
      "<h3>The data behind it</h3>{}<p class='muted'>Both variables, less what the other parents explain. "
      "The ring marks "
      "the point that sways the slope most. A large group shows a sample.</p>",
      saveable_figure("scatter", scatter_figure(findings_, row, found->second)));
}

Markup EdgeCards::card(int row, bool room_for_points) const {
  return Markup(
      "<template id='card-{}'><h2>{}</h2><p>{} "
      "<small>{}</small></p>{}{}{}<h3>Evidence</h3><dl>{}</dl></template>\n",
      row, edge_name(findings_, row), call_badge(findings_.call[row]),
      call_meaning(findings_, findings_.call[row]), slope_table(findings_, row), points(row, room_for_points),
      states(row), edge_facts(findings_, row));
}

}  // namespace deltadag::report
