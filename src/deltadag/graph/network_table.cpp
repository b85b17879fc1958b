#include "deltadag/graph/network_table.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <sstream>
#include <unordered_map>

#include "deltadag/base/error.hpp"
#include "deltadag/data/note.hpp"
#include "deltadag/input/names.hpp"

namespace deltadag {
namespace {

constexpr std::string_view kSlopePrefix = "slope_";
constexpr std::string_view kEffectPrefix = "effect_";

/// A table's account of the groups. In `values`, rows by groups, 0 is no edge and equal numbers are a
/// shared slope.
struct Layout {
  enum class Kind { one_graph, slopes, states, group_column };

  Kind kind = Kind::one_graph;
  Texts groups{"all"};
  Matrix values;
  Matrix effects;
  bool values_are_slopes = false;
};

Matrix numeric_columns(const Table& table, const Texts& names) {
  Matrix values(table.rows(), count(names));
  for (int k = 0; k < count(names); ++k) {
    const Numbers numbers = as_numbers(table, names[k]);
    for (int row = 0; row < table.rows(); ++row) {
      if (std::isinf(numbers[row])) throw InputError("{}: '{}' is infinite.", place_of(table, row), names[k]);
      values(row, k) = std::isnan(numbers[row]) ? 0 : numbers[row];
    }
  }
  return values;
}

Texts prefixed(std::string_view prefix, Texts names) {
  for (std::string& name : names) name.insert(0, prefix);
  return names;
}

Layout slopes_layout(const Table& table, const Texts& groups) {
  Layout layout{
      Layout::Kind::slopes, groups, numeric_columns(table, prefixed(kSlopePrefix, groups)), {}, true};
  const Texts effects = prefixed(kEffectPrefix, groups);
  if (std::all_of(effects.begin(), effects.end(),
                  [&](auto& name) { return find_column(table, name) != nullptr; })) {
    layout.effects = numeric_columns(table, effects);
  }
  return layout;
}

/// A number a group, as in "1 -"; empty where the text is no state. The thesis's five have names too.
Numbers parse_state(const std::string& text) {
  static const std::map<std::string, Numbers> kNamed{
      {"absent", {0, 0}}, {"only0", {1, 0}}, {"only1", {0, 1}}, {"shared", {1, 1}}, {"changed", {1, 2}}};
  if (const auto named = kNamed.find(text); named != kNamed.end()) return named->second;
  Numbers numbers;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (word != "-" && (word.size() > 2 || word.find_first_not_of("0123456789") != std::string::npos))
      return {};
    numbers.push_back(word == "-" ? 0 : std::stoi(word));
  }
  return numbers;
}

Layout states_layout(const Table& table, const std::vector<int>& edge_rows) {
  const Texts states = as_texts(table, "state");
  const int groups = count(parse_state(states[edge_rows.front()]));
  Layout layout{Layout::Kind::states, {}, Matrix(table.rows(), groups), {}};
  for (int k = 0; k < groups; ++k) layout.groups.push_back(fmt::format("g{}", k));
  for (const int row : edge_rows) {
    const Numbers numbers = parse_state(states[row]);
    if (numbers.empty() || count(numbers) != groups) {
      throw InputError(
          "{}: '{}' is no state; write a word a group in every row, as in '1 1' (shared), "
          "'1 2' (changed) or '1 -' (first group only).",
          place_of(table, row), states[row]);
    }
    for (int k = 0; k < groups; ++k) layout.values(row, k) = numbers[k];
  }
  return layout;
}

Layout group_column_layout(const Table& table, const std::vector<int>& edge_rows, Layout one_graph) {
  const Texts labels = as_texts(table, "group");
  Layout layout{Layout::Kind::group_column, {}, {}, {}, one_graph.values_are_slopes};
  const auto place = [&](int row) {
    return std::find(layout.groups.begin(), layout.groups.end(), labels[row]);
  };
  for (int row = 0; row < table.rows() && count(layout.groups) <= kMaxGroups; ++row) {
    if (!labels[row].empty() && place(row) == layout.groups.end()) layout.groups.push_back(labels[row]);
  }
  if (count(layout.groups) > kMaxGroups) return layout;
  layout.values = Matrix(table.rows(), count(layout.groups));
  for (const int row : edge_rows) {
    if (labels[row].empty()) throw InputError("{}: the group is missing.", place_of(table, row));
    layout.values(row, static_cast<int>(place(row) - layout.groups.begin())) = one_graph.values(row, 0);
  }
  return layout;
}

/// A search's models.csv, which stands for its best model. A ranked list of edges names them first.
bool lists_best_models(const Table& table) {
  return table.columns.size() > 2 && table.columns[0].name == "rank" &&
         table.columns[1].name == "probability";
}

Layout find_layout(const Table& table, const std::vector<int>& edge_rows) {
  Texts sloped;
  for (const Column& column : table.columns) {
    if (column.name.starts_with(kSlopePrefix)) sloped.push_back(column.name.substr(kSlopePrefix.size()));
  }
  if (!sloped.empty()) return slopes_layout(table, sloped);

  Layout layout;
  layout.values = Matrix(table.rows(), 1, 1);
  for (const char* name : {"coefficient", "slope"}) {
    if (!find_column(table, name)) continue;
    layout.values = numeric_columns(table, {name});
    layout.values_are_slopes = true;
  }
  if (edge_rows.empty()) return layout;
  if (find_column(table, "state")) return states_layout(table, edge_rows);
  return find_column(table, "group") ? group_column_layout(table, edge_rows, std::move(layout)) : layout;
}

/// For each wanted group, its column in the layout, or -1 for a group without edges.
std::vector<int> match_groups(const Table& table, const Layout& layout, const Texts& wanted) {
  const int listed = count(layout.groups);
  const bool one_for_all = layout.kind == Layout::Kind::one_graph ||
                           (listed == 1 && (wanted.size() == 1 || layout.groups.front() == "all"));
  std::vector<int> columns(wanted.size());
  if (one_for_all) return columns;
  if (layout.kind == Layout::Kind::states) {
    if (listed != count(wanted)) {
      throw InputError("{}: each state needs one word a group, for {}; it has {}.", table.source,
                       name_some(wanted), listed);
    }
    for (int k = 0; k < listed; ++k) columns[k] = k;
    return columns;
  }
  for (int k = 0; k < count(wanted); ++k) {
    const auto found = std::find(layout.groups.begin(), layout.groups.end(), wanted[k]);
    columns[k] = found == layout.groups.end() ? -1 : static_cast<int>(found - layout.groups.begin());
  }
  // A list of edges by group cannot name a group that has none.
  const auto unmatched = std::count(columns.begin(), columns.end(), -1);
  const bool all_listed_are_wanted = count(wanted) - unmatched == listed;
  if (unmatched == 0 || (layout.kind == Layout::Kind::group_column && all_listed_are_wanted)) return columns;
  throw InputError("{} has the groups {}, and {} are needed; name them alike.", table.source,
                   name_some(layout.groups), name_some(wanted));
}

Matrix pick(const Matrix& values, const std::vector<int>& rows, const std::vector<int>& columns) {
  Matrix picked(count(rows), count(columns));
  for (int k = 0; k < count(columns); ++k) {
    for (int i = 0; i < count(rows) && columns[k] >= 0; ++i) picked(i, k) = values(rows[i], columns[k]);
  }
  return picked;
}

/// Keeps one row an arc. Rows of one arc may only be for different groups, and are added up.
void merge_repeats(const Table& table, const Network& network, const std::vector<Arc>& row_arcs,
                   std::vector<int>& rows, Matrix& values) {
  std::unordered_map<std::int64_t, int> first_rows;
  std::erase_if(rows, [&](int row) {
    const Arc arc = row_arcs[row];
    const auto [first, is_new] = first_rows.emplace(std::int64_t{arc.parent} << 32 | arc.child, row);
    for (int k = 0; k < values.columns() && !is_new; ++k) {
      if (values(row, k) != 0 && values(first->second, k) != 0) {
        throw InputError("{}: the edge '{}' -> '{}' is listed twice; keep one.", place_of(table, row),
                         network.nodes[arc.parent], network.nodes[arc.child]);
      }
      values(first->second, k) += values(row, k);
    }
    return !is_new;
  });
}

}  // namespace

Network read_network(const Table& table, const Texts& groups) {
  if (find_column(table, "p_edge")) {
    throw InputError("{} lists probabilities and is not a graph; use the result's graphs.csv.", table.source);
  }
  Network network;
  network.source = table.source;
  std::unordered_map<std::string, int> numbers;
  const auto number_of = [&](const std::string& name) {
    if (name.empty()) return -1;
    const auto [entry, is_new] = numbers.emplace(name, count(network.nodes));
    if (is_new) network.nodes.push_back(name);
    return entry->second;
  };
  const Texts from = as_texts(table, "from");
  const Texts to = as_texts(table, "to");
  const Numbers ranks = lists_best_models(table) ? as_numbers(table, "rank") : Numbers(from.size(), 1);
  std::vector<Arc> row_arcs;
  std::vector<int> rows;
  for (int row = 0; row < table.rows(); ++row) {
    const Arc arc = row_arcs.emplace_back(Arc{number_of(from[row]), number_of(to[row])});
    if (arc.parent < 0 || arc.child < 0 || ranks[row] != 1) continue;
    if (arc.parent == arc.child) {
      throw InputError("{}: '{}' points to itself; remove the row.", place_of(table, row), from[row]);
    }
    rows.push_back(row);
  }

  Layout layout = find_layout(table, rows);
  if (count(layout.groups) > kMaxGroups)
    throw InputError("{} has more than {} groups.", table.source, kMaxGroups);
  network.groups = groups.empty() ? layout.groups : groups;
  const std::vector<int> columns = match_groups(table, layout, network.groups);
  merge_repeats(table, network, row_arcs, rows, layout.values);

  std::vector<int> kept;
  Numbers values(columns.size());
  for (const int row : rows) {
    for (int k = 0; k < count(columns); ++k) values[k] = columns[k] < 0 ? 0 : layout.values(row, columns[k]);
    State state = state_of_slopes(values);
    if (state.empty()) continue;
    kept.push_back(row);
    network.arcs.push_back(row_arcs[row]);
    network.states.push_back(std::move(state));
  }
  if (layout.values_are_slopes) network.slopes = pick(layout.values, kept, columns);
  if (layout.effects.columns() > 0) network.effects = pick(layout.effects, kept, columns);
  return network;
}

Table network_table(const Network& network) {
  const int groups = count(network.groups);
  Texts from;
  Texts to;
  Texts state;
  for (int i = 0; i < count(network.arcs); ++i) {
    from.push_back(network.nodes[network.arcs[i].parent]);
    to.push_back(network.nodes[network.arcs[i].child]);
    state.push_back(pattern_of(network.states[i], groups));
  }
  Table table;
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  if (groups > 1) table.add("state", std::move(state));
  const auto add_columns = [&](std::string_view prefix, const Matrix& values) {
    const Texts names = prefixed(prefix, network.groups);
    for (int k = 0; k < values.columns(); ++k) {
      table.add(names[k], Numbers(values.column(k).begin(), values.column(k).end()));
    }
  };
  add_columns(kSlopePrefix, network.slopes);
  add_columns(kEffectPrefix, network.effects);
  return table;
}

}  // namespace deltadag
