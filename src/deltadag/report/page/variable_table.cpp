#include <algorithm>
#include <numeric>

#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/page/table.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

constexpr int kMostVariables = 1000;

std::map<std::string_view, int> findings_by_variable(const Findings& findings) {
  std::map<std::string_view, int> degree;
  for (const int row : findings.found) {
    ++degree[findings.from[row]];
    ++degree[findings.to[row]];
  }
  return degree;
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

  /// The largest contrast, and the probability of any.
  Markup cells(int node) const {
    const auto size = [&](const EstimateColumn& column) {
      const Estimate estimate = column[node];
      return estimate.known() ? std::abs(ratio_ ? std::log(estimate.value) : estimate.value) : 0;
    };
    const auto largest = std::max_element(columns_.begin(), columns_.end(),
                                          [&](auto& a, auto& b) { return size(a) < size(b); });
    const std::string_view group = findings_.groups[largest - columns_.begin() + 1].name;
    return Markup("{}{}",
                  estimate_cell((*largest)[node], Kind::number, columns_.size() > 1 ? group : "",
                                probability[node] >= kClearChange),
                  probability_cell(probability[node], Kind::minor));
  }

  NumberColumn probability;

 private:
  const Findings& findings_;
  bool ratio_;
  std::vector<EstimateColumn> columns_;
};

}  // namespace

std::vector<int> featured_variables(const Findings& findings) {
  const Table& nodes = findings.result.nodes;
  const TextColumn names(nodes, "variable");
  const NumberColumn mean(nodes, "p_mean_differs");
  const NumberColumn noise(nodes, "p_noise_differs");
  auto degree = findings_by_variable(findings);
  std::vector<double> interest(nodes.rows());
  for (int node = 0; node < count(interest); ++node) {
    interest[node] = 3 * degree[names[node]] + mean.or_zero(node) + noise.or_zero(node);
  }
  std::vector<int> order(interest.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return interest[a] > interest[b]; });
  order.resize(std::min(count(order), kMostVariables));
  return order;
}

Markup variable_section(const Findings& findings, const std::vector<int>& order) {
  const Table& nodes = findings.result.nodes;
  const TextColumn names(nodes, "variable");
  const NumberColumn parents(nodes, findings.compares() ? "p_parents_differ" : "parents");
  const NumberColumn noise(nodes, fmt::format("noise_{}", findings.groups[0].name));
  const Contrast means(findings, "mean_difference_", "p_mean_differs", false);
  const Contrast noises(findings, "noise_ratio_", "p_noise_differs", true);
  auto degree = findings_by_variable(findings);

  Markup body;
  for (int i = 0; i < count(order); ++i) {
    const int node = order[i];
    const int edges = degree[names[node]];
    Markup cells("<td><button class='name variable'><bdi>{}</bdi></button></td>{}", names[node],
                 number_cell(edges, Markup("{}", edges)));
    if (findings.compares()) {
      cells.add("{}{}{}", probability_cell(parents[node], Kind::minor), means.cells(node),
                noises.cells(node));
    } else {
      for (const double value : {parents[node], noise[node]})
        cells += number_cell(value, Markup("{}", number_text(value)));
    }
    body += table_row(i, {}, cells);
  }

  Markup headings = heading("Variable", "Its name", Kind::text);
  std::string about = "The variables with the most edges come first.";
  if (findings.compares()) {
    about = fmt::format(
        "A variable can change in mean or in noise while its edges stay. Both are set against {}, "
        "in bold where a change has probability {} or more.",
        findings.groups[0].name, kClearChange);
    headings += heading("Edges that differ", "Called differences that involve the variable");
    headings += heading("P(parents differ)", "Probability that any incoming edge differs", Kind::minor);
    headings += heading("Shift in mean", "The largest difference from the baseline, with a 95% interval");
    headings += heading("P(mean differs)", "Probability that the groups' means differ", Kind::minor);
    headings += heading("Noise ratio", "The most extreme ratio to the baseline, with a 95% interval");
    headings += heading("P(noise differs)", "Probability that the unexplained spread differs", Kind::minor);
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
