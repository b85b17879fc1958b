#include <algorithm>
#include <numeric>

#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

constexpr int kFirstRows = 12;
constexpr int kMostVariables = 1000;

Markup heading(std::string_view title, std::string_view help, bool numeric = true) {
  return Markup("<th{}><button title='{}'>{}</button></th>", numeric ? Markup(" class='number'") : Markup(),
                help, title);
}

Markup number_cell(double value, const Markup& content) {
  return std::isnan(value) ? Markup("<td></td>")
                           : Markup("<td data-value='{}'>{}</td>", fmt::format("{:.6g}", value), content);
}

Markup probability_cell(double probability) {
  return number_cell(probability, Markup("{}", probability_text(probability)));
}

Markup estimate_cell(const Estimate& estimate, std::string_view group = "") {
  Markup content("{}", estimate_text(estimate));
  if (!group.empty()) content.add("<small>in {}</small>", shortened(group, 24));
  return number_cell(estimate.value, content);
}

Markup table_row(int place, const Markup& attributes, const Markup& cells) {
  return Markup("<tr{}{}>{}</tr>\n", attributes, place < kFirstRows ? "" : " hidden", cells);
}

Markup table_section(std::string_view id, std::string_view title, std::string_view about,
                     const Markup& headings, const Markup& rows) {
  return Markup(
      "<section id='{}'><h2>{}</h2><p class='muted'>{}</p>\n"
      "<input type='search' placeholder='Filter by variable' aria-label='Filter by variable'>\n"
      "<div class='scroll'><table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>"
      "<p class='paging'><span class='muted' role='status'></span><button>Show more</button></p></section>\n",
      id, title, about, headings, rows);
}

Markup edge_headings(const Findings& findings) {
  Markup headings = heading("Edge", "An arrow marks a supported direction", false);
  headings += heading("Call", "The verdict on the pair", false);
  if (findings.compares())
    headings += heading("P(differs)", "Probability that the groups differ on the edge");
  headings += heading("P(edge)", "Probability of the edge in any group");
  if (!findings.compares()) {
    headings += heading("P(direction)", "Probability of this direction, given the edge");
    headings += heading("Slope", "With a 95% interval");
    return headings;
  }
  const auto slope_in = [&](int k) { return "Slope in " + shortened(findings.groups[k].name, 24); };
  headings += heading(slope_in(0), "With a 95% interval");
  headings += heading(findings.groups.size() == 2 ? slope_in(1) : "Furthest slope", "With a 95% interval");
  return headings;
}

Markup edge_cells(const Findings& findings, int row) {
  Markup cells("<td>{}</td><td>{}</td>", edge_button(findings, row), call_badge(findings.call[row]));
  if (findings.compares()) cells += probability_cell(findings.p_differs[row]);
  cells += probability_cell(findings.p_edge[row]);
  if (!findings.compares()) cells += probability_cell(findings.p_direction[row]);
  cells += estimate_cell(findings.groups[0].slope[row]);
  if (findings.compares()) {
    const auto& other = findings.groups[findings.furthest_group(row)];
    cells += estimate_cell(other.slope[row], findings.groups.size() > 2 ? other.name : "");
  }
  return cells;
}

/// One kind of change in a variable, against the baseline.
class Contrast {
 public:
  Contrast(const Findings& findings, const std::string& prefix, std::string_view probability, bool ratio)
      : probability(findings.result.nodes, probability), findings_(findings), ratio_(ratio) {
    for (int k = 1; k < count(findings.groups); ++k) {
      columns_.emplace_back(findings.result.nodes, prefix + std::string(findings.groups[k].name));
    }
  }

  /// The probability, and the largest contrast.
  Markup cells(int node) const {
    const auto size = [&](const EstimateColumn& column) {
      const Estimate estimate = column[node];
      return estimate.known() ? std::abs(ratio_ ? std::log(estimate.value) : estimate.value) : 0;
    };
    const auto largest = std::max_element(columns_.begin(), columns_.end(),
                                          [&](auto& a, auto& b) { return size(a) < size(b); });
    const std::string_view group = findings_.groups[largest - columns_.begin() + 1].name;
    return Markup("{}{}", probability_cell(probability[node]),
                  estimate_cell((*largest)[node], columns_.size() > 1 ? group : ""));
  }

  NumberColumn probability;

 private:
  const Findings& findings_;
  bool ratio_;
  std::vector<EstimateColumn> columns_;
};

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

Markup variable_section(const Findings& findings) {
  const Table& nodes = findings.result.nodes;
  const TextColumn names(nodes, "variable");
  const NumberColumn parents(nodes, findings.compares() ? "p_parents_differ" : "parents");
  const NumberColumn noise(nodes, fmt::format("noise_{}", findings.groups[0].name));
  const Contrast means(findings, "mean_difference_", "p_mean_differs", false);
  const Contrast noises(findings, "noise_ratio_", "p_noise_differs", true);

  std::map<std::string_view, int> degree;
  for (const int row : findings.found) {
    ++degree[findings.from[row]];
    ++degree[findings.to[row]];
  }
  std::vector<double> interest(nodes.rows());
  for (int node = 0; node < count(interest); ++node) {
    interest[node] =
        3 * degree[names[node]] + means.probability.or_zero(node) + noises.probability.or_zero(node);
  }
  std::vector<int> order(interest.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return interest[a] > interest[b]; });
  order.resize(std::min(count(order), kMostVariables));

  Markup body;
  for (int i = 0; i < count(order); ++i) {
    const int node = order[i];
    const int edges = degree[names[node]];
    Markup cells("<td><bdi>{}</bdi></td>{}", names[node], number_cell(edges, Markup("{}", edges)));
    if (findings.compares()) {
      cells.add("{}{}{}", probability_cell(parents[node]), means.cells(node), noises.cells(node));
    } else {
      for (const double value : {parents[node], noise[node]}) cells += estimate_cell({value, NAN, NAN});
    }
    body += table_row(i, {}, cells);
  }

  Markup headings = heading("Variable", "Its name", false);
  std::string about = "The variables with the most edges come first.";
  if (findings.compares()) {
    about = fmt::format(
        "A variable can change in mean or in noise while its edges stay. Both are set against {}.",
        findings.groups[0].name);
    headings += heading("Edges that differ", "Called differences that involve the variable");
    headings += heading("P(parents differ)", "Probability that any incoming edge differs");
    headings += heading("P(mean differs)", "Probability that the groups' means differ");
    headings += heading("Shift in mean", "The largest difference from the baseline, with a 95% interval");
    headings += heading("P(noise differs)", "Probability that the unexplained spread differs");
    headings += heading("Noise ratio", "The most extreme ratio to the baseline, with a 95% interval");
  } else {
    headings += heading("Edges", "Called edges that involve the variable");
    headings += heading("Parents", "Expected number of incoming edges");
    headings += heading("Noise", "Standard deviation of what the parents leave unexplained");
  }
  if (count(order) < nodes.rows()) {
    about += fmt::format(" This page has {} of the {} in nodes.csv.", count_text(count(order)),
                         count_text(nodes.rows()));
  }
  return table_section("variables", "Variables", about, headings, body);
}

}  // namespace deltadag::report
