#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "deltadag/base/matrix.hpp"
#include "deltadag/fit/result.hpp"

namespace deltadag::report {

/// The least `p_direction` that earns an arrowhead.
inline constexpr double kSupportedDirection = 0.9;
/// The least probability at which a change in a variable's mean or noise is counted.
inline constexpr double kClearChange = 0.95;
/// The least probability of an edge in a group's own graph.
inline constexpr double kInGroupGraph = 0.5;
/// The least probability at which a pair without a call is still worth a look.
inline constexpr double kLeastCandidate = 0.1;
inline constexpr std::array<std::string_view, 4> kDifferenceCalls{"gained", "lost", "changed", "flipped"};

/// A column that a result may lack; its cells are then missing.
class NumberColumn {
 public:
  NumberColumn(const Table& table, std::string_view name);
  double operator[](int row) const {
    return values_ ? (*values_)[row] : std::numeric_limits<double>::quiet_NaN();
  }
  double or_zero(int row) const { return std::isnan((*this)[row]) ? 0 : (*this)[row]; }
  bool exists() const { return values_ != nullptr; }

 private:
  const Numbers* values_;
};

class TextColumn {
 public:
  TextColumn(const Table& table, std::string_view name);
  std::string_view operator[](int row) const { return values_ ? (*values_)[row] : std::string_view(); }

 private:
  const Texts* values_;
};

struct Estimate {
  double value;
  double low;
  double high;

  bool known() const { return std::isfinite(value); }
  bool has_interval() const { return std::isfinite(low) && std::isfinite(high); }
};

/// A column with its `_low` and `_high`.
class EstimateColumn {
 public:
  EstimateColumn(const Table& table, const std::string& name)
      : value_(table, name), low_(table, name + "_low"), high_(table, name + "_high") {}
  Estimate operator[](int row) const { return {value_[row], low_[row], high_[row]}; }

 private:
  NumberColumn value_, low_, high_;
};

/// Rows of `states` or `points`, by the pair in their `from` and `to`.
using RowsByPair = std::map<std::pair<std::string_view, std::string_view>, std::vector<int>>;
RowsByPair rows_by_pair(const Table& table);

/// A row of the edges, with its ends as places in some list of variables.
struct NumberedEdge {
  int row;
  int from;
  int to;
};

/// A result's edges, by row, as the summary and the report read them. The result must outlive it.
struct Findings {
  struct GroupColumns {
    std::string_view name;
    NumberColumn p_in;
    EstimateColumn slope;
    EstimateColumn difference;
  };

  explicit Findings(const Result& of);

  int size() const { return result.edges.rows(); }
  bool compares() const { return groups.size() > 1; }
  bool differs(int row) const;
  bool oriented(int row) const { return p_direction[row] >= kSupportedDirection; }
  /// The probabilities of the edges in one group.
  const NumberColumn& p_in(int group) const { return compares() ? groups[group].p_in : p_edge; }
  double p_in(int row, int group) const { return p_in(group).or_zero(row); }
  /// Of what the fit looks for: a difference, or with one group an edge.
  double p_finding(int row) const { return compares() ? p_differs.or_zero(row) : p_edge.or_zero(row); }
  int count_calls(std::string_view name) const;
  /// The first `limit` findings or, if there are none, the closest candidates.
  std::vector<int> strongest(int limit) const;
  /// The group to set beside the baseline: of those that bear out the call, the most clearly different.
  int contrasting_group(int row) const;
  /// The first `limit` variables that the rows name.
  std::vector<std::string_view> top_variables(int limit) const;
  /// The rows that join two of `variables`.
  std::vector<NumberedEdge> pairs_among(const std::vector<std::string_view>& variables) const;

  const Result& result;
  const Run& run;
  TextColumn from, to, call, differs_as;
  NumberColumn p_edge, q_edge, p_direction, p_differs, q_differs;
  std::vector<GroupColumns> groups;
  std::vector<int> found;       ///< The differences or, with one group, the edges.
  std::vector<int> background;  ///< Shared and undecided edges.
  std::vector<int> candidates;  ///< Rows that fall short of a finding, the closest first.
};

}  // namespace deltadag::report
