#include "deltadag/report/figures/selection.hpp"

#include <algorithm>
#include <set>

namespace deltadag::report {
namespace {

class Selector {
 public:
  explicit Selector(const Findings& findings) : findings_(findings), taken_(findings.size()) {}

  struct Limits {
    int variables;
    int edges;
    int new_ends = 2;  ///< How many of a row's variables may be new to the figure.
  };

  void take(const std::vector<int>& rows, const Limits& limits) {
    for (const int row : rows) {
      if (count(selection.called) >= limits.edges) return;
      const int added = new_ends(row);
      if (taken_[row] || added > limits.new_ends) continue;
      if (added > 0 && count(selection.variables) + added > limits.variables) continue;
      taken_[row] = true;
      selection.called.push_back(row);
      add(findings_.from[row]);
      add(findings_.to[row]);
    }
  }

  void add(std::string_view variable) {
    if (drawn_.insert(variable).second) selection.variables.push_back(variable);
  }

  int new_ends(int row) const {
    return !drawn_.contains(findings_.from[row]) + !drawn_.contains(findings_.to[row]);
  }

  Selection selection;

 private:
  const Findings& findings_;
  std::vector<bool> taken_;
  std::set<std::string_view> drawn_;
};

}  // namespace

Selection select_network(const Findings& findings, int most_variables) {
  // The page holds the figure once a group.
  const int most_edges = std::min(3 * most_variables / 2, 1600 / count(findings.groups));
  const int roomy = 3 * most_variables / 5;
  const bool small = findings.run.variables <= roomy;

  Selector selector(findings);
  // Findings that cannot all be shown are cut to a clear few, and get no setting.
  const bool crowded = count(findings.found) > most_edges;
  const int most_findings = crowded ? std::min(most_edges, roomy) : most_edges;
  selector.take(findings.found, {std::min(most_variables, 2 * most_findings), most_findings});
  if (crowded) return std::move(selector.selection);

  if (findings.found.empty()) {
    for (const int row : findings.strongest(roomy / 4)) {
      selector.add(findings.from[row]);
      selector.add(findings.to[row]);
    }
  }

  // Where the whole graph would be a tangle, the findings get only a thin setting.
  const int setting = std::max(roomy, count(selector.selection.variables));
  std::vector<int> background = findings.background;
  std::stable_sort(background.begin(), background.end(),
                   [&](int a, int b) { return findings.p_finding(a) > findings.p_finding(b); });
  const Selector core = selector;
  std::stable_partition(background.begin(), background.end(),
                        [&](int row) { return core.new_ends(row) < 2; });
  for (int new_ends = 0; new_ends <= (small || core.selection.variables.empty() ? 2 : 1); ++new_ends) {
    selector.take(background,
                  {roomy, small ? most_edges : std::min(most_edges, 11 * setting / 10), new_ends});
  }
  if (small) {
    const TextColumn variables(findings.result.nodes, "variable");
    for (int node = 0; node < findings.result.nodes.rows(); ++node) selector.add(variables[node]);
  }

  std::vector<int>& uncalled = selector.selection.uncalled;
  for (int row = 0, end = findings.size(); row < end && count(uncalled) < most_edges / 2; ++row) {
    const bool possible = findings.call[row].empty() && findings.p_edge[row] >= kLeastCandidate;
    if (possible && selector.new_ends(row) == 0) uncalled.push_back(row);
  }
  return std::move(selector.selection);
}

}  // namespace deltadag::report
