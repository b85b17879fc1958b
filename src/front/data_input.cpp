#include "front/data_input.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/input/column_kinds.hpp"
#include "deltadag/input/frame.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag::front {
namespace {

int place_in(const Table& table, const Column& column) {
  return static_cast<int>(&column - table.columns.data());
}

void copy_column(const DataFrame& from, const Column& column, DataFrame& to) {
  if (const auto levels = from.levels.find(place_in(from.table, column)); levels != from.levels.end()) {
    to.levels.emplace(count(to.table.columns), levels->second);
  }
  to.table.columns.push_back(column);
}

std::vector<DataFrame> take_frames(Arguments& arguments, Texts& group_names, int threads) {
  Value data = arguments.require("data");
  List tables;
  if (auto* record = data.as<Record>()) {
    group_names = std::move(record->names);
    tables = std::move(record->values);
  } else if (auto* list = data.as<List>()) {
    tables = std::move(*list);
  } else {
    tables.push_back(std::move(data));
  }
  std::vector<DataFrame> frames;
  for (int t = 0; t < count(tables); ++t) {
    const std::string place = group_names.empty() ? std::to_string(t + 1) : quote(group_names[t]);
    frames.push_back(frame_in(std::move(tables[t]), count(tables) == 1 ? "data" : "table " + place, threads));
  }
  return frames;
}

/// Leaves their names in place of the design columns that were given by value.
std::vector<DataFrame> take_design_values(Arguments& arguments) {
  std::vector<DataFrame> design;
  for (const char* name : {"group", "subject", "covariates"}) {
    Value* value = arguments.peek(name);
    if (!value || !value->as<DataFrame>()) continue;
    DataFrame& frame = design.emplace_back(frame_in(std::move(*value), name));
    for (int j = 0; frame.unnamed && j < count(frame.table.columns); ++j) {
      frame.table.columns[j].name = count(frame.table.columns) == 1 ? name : fmt::format("{}{}", name, j + 1);
    }
    *value = column_names(frame.table);
  }
  return design;
}

DataFrame design_in_annotations(const DataFrame& annotations, const std::vector<DataFrame>& given,
                                const FitOptions& options) {
  DataFrame design{{annotations.table.source, {}, {}}};
  for (const std::string& name : design_columns(options)) {
    if (std::ranges::none_of(given, [&](const DataFrame& frame) { return frame.table.find(name); })) {
      copy_column(annotations, column_named(annotations.table, name), design);
    }
  }
  return design;
}

Texts numeric_columns(const Table& table) {
  Texts names;
  for (const Column& column : table.columns) {
    if (std::holds_alternative<Numbers>(column.values)) names.push_back(column.name);
  }
  return names;
}

void attach_design(const DataFrame& design, DataFrame& target) {
  for (const Column& column : design.table.columns) {
    if (design.table.rows() != target.table.rows()) {
      throw InputError("{} has {} values, but the data have {} samples.", flag_of(design.table.source),
                       design.table.rows(), target.table.rows());
    }
    copy_column(design, column, target);
  }
}

/// With `transpose`, a bare matrix has its variables in the rows.
void name_transposed(DataFrame& frame) {
  Table& table = frame.table;
  if (!frame.unnamed) return;
  for (int j = 0; j < count(table.columns); ++j) table.columns[j].name = fmt::format("sample{}", j + 1);
  for (int i = count(table.row_names); i < table.rows(); ++i) table.row_names.push_back(unnamed_variable(i));
}

void order_groups_by_levels(const DataFrame& frame, FitOptions& options) {
  if (options.group.empty() || !options.groups.empty()) return;
  const Column* column = find_column(frame.table, options.group);
  const auto levels = column ? frame.levels.find(place_in(frame.table, *column)) : frame.levels.end();
  if (levels == frame.levels.end()) return;
  const auto& cells = std::get<Texts>(column->values);
  const std::set<std::string_view> used(cells.begin(), cells.end());
  for (const std::string& level : levels->second) {
    if (used.contains(level) && !is_missing_label(level)) options.groups.push_back(level);
  }
}

/// The core reads text that looks like numbers as numbers, which a factor's codes are not.
Table with_codes_as_words(DataFrame frame, const FitOptions& options) {
  const NameIndex labels({options.group, options.subject});
  for (const auto& factor : frame.levels) {
    Column& column = frame.table.columns[factor.first];
    if (labels.find(column.name) || is_id_name(column.name) || !is_mostly_numbers(factor.second)) continue;
    for (std::string& cell : std::get<Texts>(column.values)) {
      if (!is_missing_label(cell)) cell.insert(0, "level ");
    }
  }
  return std::move(frame.table);
}

}  // namespace

FitInput take_data(Arguments& arguments, FitOptions& options, std::string_view section) {
  FitInput input;
  std::vector<DataFrame> design = take_design_values(arguments);
  arguments.fill(options, section);
  std::vector<DataFrame> frames = take_frames(arguments, input.group_names, options.threads);
  input.variables = words_in(arguments.take("variables"), "variables");
  if (!options.group.empty()) input.group_names.clear();

  std::optional<DataFrame> sheet;
  if (Value samples = arguments.take("samples"); samples.given())
    sheet = frame_in(std::move(samples), "samples");
  if (Value annotations = arguments.take("annotations"); annotations.given() && !sheet) {
    design.push_back(design_in_annotations(frame_in(std::move(annotations), "obs"), design, options));
  }
  std::erase_if(design, [](const DataFrame& frame) { return frame.table.columns.empty(); });
  if (options.transpose) std::ranges::for_each(frames, name_transposed);

  if (!design.empty()) {
    if (count(frames) != 1 || sheet) {
      throw InputError("With several tables or --samples, {} takes names of columns, not their values.",
                       flag_of(design.front().table.source));
    }
    // The samples of a transposed table are its columns, so the design can only go in a sheet.
    if (options.transpose) sheet = DataFrame{{"the design", {}, numeric_columns(frames.front().table)}};
    for (const DataFrame& columns : design) attach_design(columns, sheet ? *sheet : frames.front());
  }

  if (sheet) order_groups_by_levels(*sheet, options);
  if (count(frames) == 1) order_groups_by_levels(frames.front(), options);
  if (sheet) input.samples = with_codes_as_words(std::move(*sheet), options);
  for (DataFrame& frame : frames) input.data.push_back(with_codes_as_words(std::move(frame), options));
  return input;
}

Texts variables_in(const FitInput& input, const FitOptions& options) {
  if (input.data.empty()) return {};
  if (options.transpose) return input.data.front().row_names;
  const NameIndex design(design_columns(options));
  Texts names = numeric_columns(input.data.front());
  std::erase_if(names, [&](const std::string& name) { return design.find(name).has_value(); });
  return names;
}

}  // namespace deltadag::front
