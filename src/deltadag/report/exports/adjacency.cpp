#include "deltadag/report/exports/adjacency.hpp"

#include <algorithm>
#include <set>

#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

constexpr int kMostMatrixVariables = 500;
constexpr double kMostMatrixCells = 2e6;  // In all matrices together.

/// In the order of the nodes.
Texts matrix_variables(const Findings& findings) {
  const int matrices = 2 * count(findings.groups) + 2;
  const int most = std::min(kMostMatrixVariables, static_cast<int>(std::sqrt(kMostMatrixCells / matrices)));
  const Texts& all = findings.result.nodes.texts("variable");
  if (count(all) <= most) return all;
  const std::vector<std::string_view> top = findings.top_variables(most);
  const std::set<std::string_view> kept(top.begin(), top.end());
  Texts variables;
  std::copy_if(all.begin(), all.end(), std::back_inserter(variables),
               [&](const std::string& name) { return kept.contains(name); });
  return variables;
}

class MatrixMaker {
 public:
  explicit MatrixMaker(const Findings& findings)
      : findings_(findings),
        variables_(matrix_variables(findings)),
        pairs_(findings.pairs_among({variables_.begin(), variables_.end()})) {}

  /// With `mirrored`, an edge without a supported direction fills both of its cells.
  template <class Cell>
  Table make(std::string name, bool mirrored, Cell cell) const {
    using Values = std::vector<decltype(cell(0))>;
    std::vector<Values> columns(variables_.size(), Values(variables_.size()));
    for (const NumberedEdge& pair : pairs_) {
      columns[pair.to][pair.from] = cell(pair.row);
      if (mirrored && !findings_.oriented(pair.row)) columns[pair.from][pair.to] = cell(pair.row);
    }
    Table table;
    table.source = std::move(name);
    table.add("", variables_);
    for (int i = 0; i < count(variables_); ++i) table.add(variables_[i], std::move(columns[i]));
    return table;
  }

 private:
  const Findings& findings_;
  Texts variables_;
  std::vector<NumberedEdge> pairs_;
};

}  // namespace

std::vector<Table> adjacency_matrices(const Findings& findings) {
  const MatrixMaker maker(findings);
  std::vector<Table> tables;
  tables.push_back(maker.make("call", true, [&](int row) { return std::string(findings.call[row]); }));
  if (findings.compares()) {
    tables.push_back(maker.make("p_differs", true, [&](int row) { return findings.p_differs[row]; }));
  }
  for (int k = 0; k < count(findings.groups); ++k) {
    const std::string suffix = file_suffix(findings, k);
    tables.push_back(
        maker.make("probability" + suffix, true, [&](int row) { return findings.p_in(row, k); }));
    tables.push_back(maker.make("slope" + suffix, false, [&](int row) {
      return findings.p_in(row, k) >= kInGroupGraph ? findings.groups[k].slope[row].value : 0.0;
    }));
  }
  return tables;
}

}  // namespace deltadag::report
