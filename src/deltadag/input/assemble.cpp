#include "deltadag/input/assemble.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "deltadag/base/error.hpp"
#include "deltadag/input/covariates.hpp"
#include "deltadag/input/design.hpp"
#include "deltadag/input/limits.hpp"
#include "deltadag/input/matrices.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/orientation.hpp"
#include "deltadag/input/sample_sheet.hpp"
#include "deltadag/input/text.hpp"
#include "deltadag/input/values.hpp"
#include "deltadag/input/variables.hpp"

namespace deltadag {
namespace {

void check_shape(const Table& table) {
  if (table.columns.empty() || table.rows() == 0) throw InputError("{} has no data.", table.source);
  const auto fits = [&](const auto& values) { return count(values) == table.rows(); };
  const bool even =
      std::ranges::all_of(table.columns, [&](const Column& c) { return std::visit(fits, c.values); });
  if (!even || !(table.row_names.empty() || fits(table.row_names))) {
    throw InputError("{}: the columns differ in length.", table.source);
  }
}

void name_tables(FitInput& input) {
  Texts& names = input.group_names;
  if (names.empty() && input.data.size() == 1) names = {"all"};
  if (names.empty()) {
    for (int t = 1; t <= count(input.data); ++t) names.push_back(fmt::format("group{}", t));
  }
  if (names.size() != input.data.size()) {
    throw InputError("There are {} names of groups for {} tables.", names.size(), input.data.size());
  }
  std::unordered_set<std::string_view> seen;
  for (const std::string& name : names) {
    if (name.empty() || !seen.insert(name).second) {
      throw InputError("Each table needs a group name of its own, but {} is empty or repeated.", quote(name));
    }
  }
}

Frame prepare_frame(Table table, const FitInput& input, const FitOptions& options, Notes& notes) {
  if (options.transpose) table = transpose(std::move(table), notes);
  Frame frame = make_frame(std::move(table), options, input.variables, notes);
  const std::string& source = frame.labels.source;
  if (frame.variables.columns.empty()) {
    throw InputError("{} has no column of measurements; its columns are {}.", source,
                     name_some(column_names(frame.labels)));
  }
  if (looks_like_matrix(frame) && frame.rows > 2) {
    throw InputError("{} is a symmetric matrix, not observations. Add --correlation --rows N.", source);
  }
  if (input.samples) {
    join_sample_sheet(frame, *input.samples, design_columns(options), notes);
  } else if (!options.transpose && options.group.empty() && looks_transposed(frame)) {
    notes.push_back({"looks_transposed",
                     fmt::format("{} looks transposed: its variables are taken to be {}. {}", source,
                                 name_some(column_names(frame.variables)), kTransposeHint),
                     {},
                     true});
  }
  return frame;
}

std::vector<Frame> prepare_frames(FitInput& input, const FitOptions& options, Notes& notes) {
  if (input.samples) {
    check_shape(*input.samples);
    if (design_columns(options).empty()) {
      throw InputError("Say with --group, --covariates or --subject which columns of {} to use; it has {}.",
                       input.samples->source, name_some(column_names(*input.samples)));
    }
  }
  std::vector<Frame> frames;
  for (Table& table : input.data) frames.push_back(prepare_frame(std::move(table), input, options, notes));
  input.data.clear();
  return frames;
}

Numbers& values_of(std::vector<Frame>& frames, const VariablePlaces& variable, int frame) {
  return std::get<Numbers>(frames[frame].variables.columns[variable.columns[frame]].values);
}

/// Over all rows in use, blind to their groups, and on the log scale where the fit will be.
double overall_variance(std::vector<Frame>& frames, const std::vector<Membership>& groups,
                        const VariablePlaces& variable, Transform transform) {
  double seen = 0;
  double origin = 0;
  double sum = 0;
  double squares = 0;
  for (const Membership& group : groups) {
    for (const RowPlace place : group.rows) {
      double value = values_of(frames, variable, place.frame)[place.row];
      if (transform == Transform::log) value = std::log(value);
      if (transform == Transform::log1p) value = std::log1p(value);
      if (!std::isfinite(value)) continue;
      if (++seen == 1) origin = value;
      sum += value - origin;
      squares += (value - origin) * (value - origin);
    }
  }
  const double variance = (squares - sum * sum / seen) / (seen - 1);
  return std::isnan(variance) ? 0 : variance;
}

/// A group of a row or two is often a slip of the keyboard.
std::string advice_on_small_group(const std::vector<Frame>& frames, const std::vector<Membership>& groups,
                                  const Membership& small, const FitOptions& options) {
  if (groups.size() == 1) return "Rows are observations.";
  if (options.group.empty() || small.rows.empty()) return "Choose the other groups with --groups.";
  Texts others;
  for (const Membership& group : groups) {
    if (&group != &small) others.push_back(quote(group.name));
  }
  const RowPlace first = small.rows.front();
  return fmt::format(
      "Its first is in {}. Correct the label if it is mistyped, or choose among {} with --groups.",
      place_of_label(frames[first.frame], options.group, first.row), name_some(others));
}

void refuse_small_groups(const std::vector<Frame>& frames, const std::vector<Membership>& groups,
                         const std::vector<int>& covariates, const FitOptions& options) {
  for (int k = 0; k < count(groups); ++k) {
    const int needed = kMinRows + covariates[k];
    if (count(groups[k].rows) >= needed) continue;
    throw InputError("Group {} has too few rows: {}, where it needs {}{}. {}", quote(groups[k].name),
                     groups[k].rows.size(), needed, covariates[k] > 0 ? " with its covariates" : "",
                     advice_on_small_group(frames, groups, groups[k], options));
  }
}

/// A row without a subject is a subject of its own.
void number_subjects(const std::vector<Texts>& labels, const std::vector<Membership>& groups, Dataset& data) {
  std::unordered_map<std::string, int> numbers;
  int subjects = 0;
  for (int k = 0; k < count(groups); ++k) {
    for (const std::string& label : gather(labels, groups[k])) {
      const int number =
          is_missing_label(label) ? subjects : numbers.try_emplace(label, subjects).first->second;
      subjects += number == subjects;
      data.groups[k].subjects.push_back(number);
    }
  }
}

void name_samples(std::vector<Frame>& frames, const std::vector<Membership>& groups, bool has_subjects,
                  Dataset& data) {
  std::vector<Texts> samples;
  for (Frame& frame : frames) {
    if (frame.variables.row_names.empty()) return;
    samples.push_back(std::move(frame.variables.row_names));
  }
  Texts repeated;
  for (int k = 0; k < count(groups); ++k) {
    data.groups[k].samples = gather(samples, groups[k]);
    std::unordered_map<std::string_view, int> uses(data.groups[k].samples.size());
    for (const std::string& sample : data.groups[k].samples) {
      if (!sample.empty() && ++uses[sample] == 2) repeated.push_back(sample);
    }
  }
  if (repeated.empty() || has_subjects) return;
  data.notes.push_back(
      {"repeated_samples",
       fmt::format("Sample names repeat within a group: {}. If such rows are not independent, name "
                   "their column with --subject.",
                   name_some(repeated)),
       repeated, true});
}

void move_values(std::vector<Frame>& frames, const std::vector<Membership>& groups,
                 const std::vector<VariablePlaces>& variables, Dataset& data) {
  for (GroupData& group : data.groups) group.values = Matrix(group.rows, count(variables));
  std::vector<Numbers> sources(frames.size());
  for (int j = 0; j < count(variables); ++j) {
    data.variables.push_back(variables[j].name);
    for (int f = 0; f < count(frames); ++f) sources[f] = std::move(values_of(frames, variables[j], f));
    for (int k = 0; k < count(groups); ++k) {
      std::ranges::transform(groups[k].rows, data.groups[k].values.column(j).begin(),
                             [&](RowPlace place) { return sources[place.frame][place.row]; });
    }
  }
}

}  // namespace

Dataset assemble(FitInput& input, const FitOptions& options) {
  if (input.data.empty()) throw InputError("There are no data.");
  for (const Table& table : input.data) check_shape(table);
  name_tables(input);
  if (options.correlation) return assemble_matrices(input, options);

  Dataset data;
  std::vector<Frame> frames = prepare_frames(input, options, data.notes);
  const std::vector<Membership> groups = find_groups(frames, input.group_names, options, data.notes);
  for (const Membership& group : groups) {
    data.groups.emplace_back().name = group.name;
    data.groups.back().rows = count(group.rows);
  }

  std::vector<Header> headers;
  for (const Frame& frame : frames) {
    headers.push_back({frame.variables.source, column_names(frame.variables)});
    for (const Column& column : frame.labels.columns) {
      if (!column.name.empty()) data.unused.push_back(column.name);
    }
  }
  std::vector<VariablePlaces> variables = match_variables(headers, input.variables, data);
  refuse_small_groups(frames, groups, std::vector<int>(groups.size()), options);
  refuse_small_groups(frames, groups, encode_covariates(frames, groups, options.covariates, data), options);
  keep_most_variable(
      variables, options,
      [&](const VariablePlaces& variable) {
        return overall_variance(frames, groups, variable, options.transform);
      },
      data);

  if (!options.subject.empty()) number_subjects(labels_named(frames, options.subject), groups, data);
  move_values(frames, groups, variables, data);
  check_values(frames, groups, data);
  name_samples(frames, groups, !options.subject.empty(), data);
  return data;
}

}  // namespace deltadag
