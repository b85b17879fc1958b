#include "deltadag/report/findings.hpp"

#include <algorithm>
#include <set>

namespace deltadag::report {
namespace {

template <class Values>
const Values* values_or_null(const Table& table, std::string_view name) {
  const Column* column = table.find(name);
  return column ? std::get_if<Values>(&column->values) : nullptr;
}

/// How far from zero, in widths of its interval.
double clarity_of(const Estimate& estimate) {
  const double clarity = std::abs(estimate.value) / (estimate.high - estimate.low);
  return std::isnan(clarity) ? 0 : clarity;
}

}  // namespace

NumberColumn::NumberColumn(const Table& table, std::string_view name)
    : values_(values_or_null<Numbers>(table, name)) {}

TextColumn::TextColumn(const Table& table, std::string_view name)
    : values_(values_or_null<Texts>(table, name)) {}

RowsByPair rows_by_pair(const Table& table) {
  const TextColumn from(table, "from");
  const TextColumn to(table, "to");
  RowsByPair rows;
  for (int row = 0, end = table.rows(); row < end; ++row) rows[{from[row], to[row]}].push_back(row);
  return rows;
}

Findings::Findings(const Result& of)
    : result(of),
      run(of.run),
      from(of.edges, "from"),
      to(of.edges, "to"),
      call(of.edges, "call"),
      differs_as(of.edges, "differs_as"),
      p_edge(of.edges, "p_edge"),
      q_edge(of.edges, "q_edge"),
      p_direction(of.edges, "p_direction"),
      p_differs(of.edges, "p_differs"),
      q_differs(of.edges, "q_differs") {
  for (const GroupRecord& group : run.groups) {
    groups.push_back({group.name,
                      {of.edges, "p_in_" + group.name},
                      {of.edges, "slope_" + group.name},
                      {of.edges, "difference_" + group.name}});
  }
  for (int row = 0, end = size(); row < end; ++row) {
    const bool called = !call[row].empty();
    if (compares() ? differs(row) : called) {
      found.push_back(row);
      continue;
    }
    if (called) background.push_back(row);
    if (p_finding(row) >= kLeastCandidate && call[row] != "shared") candidates.push_back(row);
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [&](int a, int b) { return p_finding(a) > p_finding(b); });
}

bool Findings::differs(int row) const {
  return std::find(kDifferenceCalls.begin(), kDifferenceCalls.end(), call[row]) != kDifferenceCalls.end();
}

int Findings::count_calls(std::string_view name) const {
  int total = 0;
  for (int row = 0, end = size(); row < end; ++row) total += call[row] == name;
  return total;
}

std::vector<int> Findings::strongest(int limit) const {
  const std::vector<int>& rows = found.empty() ? candidates : found;
  return {rows.begin(), rows.begin() + std::min(limit, count(rows))};
}

int Findings::contrasting_group(int row) const {
  const auto bears_out_call = [&](int k) {
    if (call[row] == "lost") return p_in(row, k) < kInGroupGraph;
    if (call[row] == "gained") return p_in(row, k) >= kInGroupGraph;
    return call[row] == "flipped" && groups[k].slope[row].value * groups[0].slope[row].value < 0;
  };
  int best = 1;
  std::pair<bool, double> clearest{false, 0};
  for (int k = 1; k < count(groups); ++k) {
    const std::pair clarity{bears_out_call(k), clarity_of(groups[k].difference[row])};
    if (clarity <= clearest) continue;
    clearest = clarity;
    best = k;
  }
  return best;
}

std::vector<std::string_view> Findings::top_variables(int limit) const {
  std::vector<std::string_view> variables;
  std::set<std::string_view> seen;
  for (int row = 0, end = size(); row < end && count(variables) < limit; ++row) {
    for (const std::string_view name : {from[row], to[row]}) {
      if (count(variables) < limit && seen.insert(name).second) variables.push_back(name);
    }
  }
  return variables;
}

std::vector<NumberedEdge> Findings::pairs_among(const std::vector<std::string_view>& variables) const {
  std::map<std::string_view, int> places;
  for (int i = 0; i < count(variables); ++i) places[variables[i]] = i;
  std::vector<NumberedEdge> pairs;
  for (int row = 0, end = size(); row < end; ++row) {
    const auto first = places.find(from[row]);
    const auto second = first == places.end() ? first : places.find(to[row]);
    if (second != places.end()) pairs.push_back({row, first->second, second->second});
  }
  return pairs;
}

}  // namespace deltadag::report
