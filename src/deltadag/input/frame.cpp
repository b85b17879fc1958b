#include "deltadag/input/frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

/// With fewer rows, measurements fall into an ID's patterns by chance.
constexpr int kRowsToSeeCounting = 5;
constexpr int kRowsToSeeOrder = 10;

bool all_whole(const Numbers& values) {
  return std::ranges::all_of(values, [](double x) { return std::isnan(x) || x == std::floor(x); }) &&
         std::ranges::any_of(values, [](double x) { return std::isfinite(x); });
}

bool all_differ(Numbers values) {
  std::erase_if(values, [](double x) { return std::isnan(x); });
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) == values.end();
}

/// Row numbers: in any order, or starting again in each group, or with gaps where rows were filtered out.
bool counts_rows(const Numbers& values, bool first_column) {
  const int rows = count(values);
  if (rows < kRowsToSeeCounting) return false;
  int steps_of_one = 0;
  int rises = 0;
  for (int row = 1; row < rows; ++row) {
    steps_of_one += values[row] == values[row - 1] + 1;
    rises += values[row] > values[row - 1];
  }
  if (steps_of_one == rows - 1) return true;
  if (rows < kRowsToSeeOrder) return false;
  if (steps_of_one >= 0.8 * rows || (first_column && rises == rows - 1)) return true;
  const auto [least, most] = std::ranges::minmax(values);
  return most - least == rows - 1 && all_differ(values);
}

bool is_numeric_id(const std::string& name, const Numbers& values, bool first_column) {
  if (first_column && name.empty()) return true;
  return all_whole(values) && (is_id_name(name) || counts_rows(values, first_column));
}

bool is_group_name(std::string_view name) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"group", "condition", "class", "label", "treatment", "batch", "cluster", "cohort", "replicate"});
  return std::ranges::count(kNames, fold(name)) > 0;
}

bool names_samples(const Column& column) {
  if (is_id_name(column.name)) return true;
  const Texts cells = as_texts(column);
  return std::unordered_set<std::string_view>(cells.begin(), cells.end()).size() > 0.9 * count(cells);
}

void refuse_infinities(const Table& table) {
  for (const Column& column : table.columns) {
    const auto& values = std::get<Numbers>(column.values);
    const auto found = std::ranges::find_if(values, [](double x) { return std::isinf(x); });
    if (found == values.end()) continue;
    throw InputError(
        "{}, column {}: the value is infinite. If it is the logarithm of 0, give the raw values with "
        "--transform log1p; if it is missing, leave the cell empty.",
        place_of(table, static_cast<int>(found - values.begin())), quote(column.name));
  }
}

void name_variables_apart(Table& table, Notes& notes) {
  Texts names = column_names(table);
  const Texts renamed = make_distinct(names);
  if (renamed.empty()) return;
  for (int j = 0; j < count(names); ++j) table.columns[j].name = std::move(names[j]);
  notes.push_back({"repeated_names",
                   fmt::format("{} repeats names of variables; the later ones are numbered: {}.",
                               table.source, name_some(renamed)),
                   renamed});
}

/// Sorts the columns one by one, and remembers what the user must be told.
class ColumnSorter {
 public:
  ColumnSorter(const Table& table, const FitOptions& options, const Texts& requested)
      : options_(options), requested_(requested) {
    frame_.rows = table.rows();
    frame_.variables = {table.source, {}, table.row_names};
    frame_.labels.source = table.source;
  }

  void add_design(Column column) { frame_.labels.columns.push_back(std::move(column)); }

  void add(Column column, int position) {
    const bool requested = requested_.find(column.name).has_value();
    const bool first = frame_.variables.columns.empty() && ids_.empty();
    if (const auto* cells = std::get_if<Texts>(&column.values)) {
      const bool needed = requested || (requested_.names().empty() && is_mostly_numbers(*cells));
      if (!needed || (!requested && holds_text_ids(column, position))) return add_text(std::move(column));
      column.values = as_numbers(frame_.variables, column);
    }
    const auto& values = std::get<Numbers>(column.values);
    const bool leads = column.name.empty() ? position == 0 : first;
    if (!requested && is_numeric_id(column.name, values, leads)) return add_id(std::move(column));
    if (!requested && all_whole(values)) {
      if (is_group_name(column.name)) codes_.push_back(column.name);
      if (first && frame_.rows >= kRowsToSeeOrder && all_differ(values)) possible_id_ = column.name;
    }
    if (column.name.empty()) column.name = unnamed_.emplace_back(fmt::format("column_{}", position + 1));
    frame_.variables.columns.push_back(std::move(column));
  }

  Frame finish(Notes& notes) {
    refuse_infinities(frame_.variables);
    name_variables_apart(frame_.variables, notes);
    if (requested_.names().empty()) report(notes);
    return std::move(frame_);
  }

 private:
  /// Such as 007, 008, or 1, 2, 3, 3b.
  static bool holds_text_ids(const Column& column, int position) {
    if (is_id_name(column.name) && (position == 0 || !column.name.empty())) return true;
    return position == 0 &&
           std::ranges::all_of(std::get<Texts>(column.values),
                               [](const std::string& cell) {
                                 return cell.find_first_not_of("0123456789") == std::string::npos;
                               }) &&
           names_samples(column);
  }

  bool take_as_samples(const Column& column) {
    if (!frame_.variables.row_names.empty() || !names_samples(column)) return false;
    frame_.variables.row_names = as_texts(column);
    return true;
  }

  void add_text(Column column) {
    const bool samples = take_as_samples(column);
    if (samples && is_mostly_numbers(std::get<Texts>(column.values))) ids_.push_back(shown_name(column));
    if (!samples) texts_.push_back(shown_name(column));
    add_design(std::move(column));
  }

  void add_id(Column column) {
    take_as_samples(column);
    ids_.push_back(shown_name(column));
    add_design(std::move(column));
  }

  static std::string shown_name(const Column& column) {
    return column.name.empty() ? "(unnamed)" : column.name;
  }

  void report(Notes& notes) const {
    const auto note = [&](const char* topic, const Texts& names, std::string_view what, bool warning) {
      if (names.empty()) return;
      notes.push_back(
          {topic, fmt::format("{}: {}: {}.", frame_.labels.source, what, name_some(names)), names, warning});
    };
    note("id_columns", ids_, "left out as IDs or row numbers, unless --variables names them", false);
    note("unnamed_columns", unnamed_, "variables without a name are named by their place", true);
    note("coded_columns", codes_,
         "fitted as variables, though they look like codes for --group or --covariates", true);
    if (options_.group.empty() && std::ranges::any_of(texts_, is_group_name)) {
      note("text_columns", texts_, "text columns are left out; to compare groups, name one with --group",
           true);
    } else {
      note("text_columns", texts_, "text columns are left out", false);
    }
    const auto whole = std::ranges::count_if(
        frame_.variables.columns, [](const Column& c) { return all_whole(std::get<Numbers>(c.values)); });
    if (!possible_id_.empty() && 2 * whole <= count(frame_.variables.columns)) {
      note("possible_id", {possible_id_},
           "fitted as a variable, though its whole numbers all differ as IDs do (if so, rename it to 'id')",
           true);
    }
  }

  const FitOptions& options_;
  NameIndex requested_;
  Frame frame_;
  Texts ids_;
  Texts texts_;
  Texts codes_;
  Texts unnamed_;
  std::string possible_id_;
};

}  // namespace

std::string place_of_label(const Frame& frame, std::string_view name, int row) {
  if (std::ranges::count(frame.joined, name) == 0) return place_of(frame.variables, row);
  return fmt::format("{}, sample {}", frame.sheet, quote(frame.variables.row_names[row]));
}

Texts design_columns(const FitOptions& options) {
  Texts names = options.covariates;
  if (!options.group.empty()) names.push_back(options.group);
  if (!options.subject.empty()) names.push_back(options.subject);
  return names;
}

bool is_id_name(std::string_view name) {
  static constexpr auto kNouns = std::to_array<std::string_view>(
      {"", "sample", "subject", "patient", "participant", "individual", "donor", "animal", "mouse", "cell",
       "case", "record", "row", "obs", "observation", "index", "barcode", "unnamed0"});
  static constexpr auto kEndings =
      std::to_array<std::string_view>({"", "id", "name", "names", "number", "no", "nr"});
  const std::string folded = fold(name);
  if (folded == "no") return false;  // Nitric oxide.
  if (folded == "...1" || folded.ends_with("_id") || folded.ends_with(".id") || folded.ends_with(" id"))
    return true;
  std::string letters = folded;
  std::erase_if(letters, [](char c) { return std::string_view(" _.:-#").find(c) != std::string_view::npos; });
  return std::ranges::any_of(kNouns, [&](std::string_view noun) {
    return letters.starts_with(noun) && std::ranges::count(kEndings, letters.substr(noun.size())) > 0;
  });
}

bool is_mostly_numbers(const Texts& cells) {
  int numbers = 0;
  int others = 0;
  for (const std::string& cell : cells) {
    const auto value = parse_number(cell);
    numbers += value && !std::isnan(*value);
    others += !value;
  }
  return numbers > 0 && 4 * numbers >= others;
}

Frame make_frame(Table table, const FitOptions& options, const Texts& requested, Notes& notes) {
  for (Column& column : table.columns) column.name = std::string(trim(column.name));
  std::vector<bool> in_design(table.columns.size());
  for (const std::string& name : design_columns(options)) {
    const Column* column = find_column(table, name);
    if (!column) continue;
    in_design[column - table.columns.data()] = true;
    for (const Column& other : table.columns) {
      if (&other == column || other.name != column->name) continue;
      if (as_texts(other) != as_texts(*column)) {
        throw InputError("{} has two different columns named {}. Rename one.", table.source, quote(name));
      }
      in_design[&other - table.columns.data()] = true;
    }
  }
  ColumnSorter sorter(table, options, requested);
  for (int j = 0; j < count(table.columns); ++j) {
    if (in_design[j]) {
      sorter.add_design(std::move(table.columns[j]));
    } else {
      sorter.add(std::move(table.columns[j]), j);
    }
  }
  return sorter.finish(notes);
}

}  // namespace deltadag
