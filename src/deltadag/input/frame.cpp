#include "deltadag/input/frame.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/column_kinds.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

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
    if (!requested && is_group_name(column.name) && all_whole(values)) codes_.push_back(column.name);
    if (!requested && first && all_whole(values) && could_be_ids(values)) possible_id_ = column.name;
    if (column.name.empty()) column.name = unnamed_.emplace_back(fmt::format("column_{}", position + 1));
    frame_.variables.columns.push_back(std::move(column));
  }

  Frame finish(Notes& notes) {
    name_variables_apart(frame_.variables, notes);
    if (requested_.names().empty()) report(notes);
    return std::move(frame_);
  }

 private:
  bool take_as_samples(const Column& column) {
    if (!frame_.variables.row_names.empty() || !names_samples(column)) return false;
    frame_.variables.row_names = as_texts(column);
    return true;
  }

  void add_text(Column column) {
    const bool measured = !is_id_name(column.name) && holds_measurements(std::get<Texts>(column.values));
    const bool samples = !measured && take_as_samples(column);
    if (samples && is_mostly_numbers(std::get<Texts>(column.values))) ids_.push_back(shown_name(column));
    if (measured) measured_.push_back(shown_name(column));
    if (!samples && !measured) texts_.push_back(shown_name(column));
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
    note("text_among_numbers", measured_, "left out, since there is text such as a unit among their numbers",
         true);
    note("coded_columns", codes_,
         "fitted as variables, though they look like codes for --group or --covariates", true);
    if (options_.group.empty() && std::ranges::any_of(texts_, is_group_name)) {
      note("text_columns", texts_, "text columns are left out; to compare groups, name one with --group",
           true);
    } else {
      note("text_columns", texts_, "text columns are left out", false);
    }
    if (possible_id_.empty()) return;
    const auto whole = std::ranges::count_if(
        frame_.variables.columns, [](const Column& c) { return all_whole(std::get<Numbers>(c.values)); });
    if (2 * whole <= count(frame_.variables.columns)) {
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
  Texts measured_;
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
