#include "deltadag/input/matrices.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "deltadag/base/error.hpp"
#include "deltadag/input/column_kinds.hpp"
#include "deltadag/input/design.hpp"
#include "deltadag/input/limits.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"
#include "deltadag/input/variables.hpp"

namespace deltadag {
namespace {

/// On the scale of a correlation: the two triangles may be rounded apart, but no more.
constexpr double kAsymmetry = 1e-5;

/// A variable: its row. Rows named as the columns may stand in any order.
std::vector<int> rows_of_variables(const Table& table) {
  std::vector<int> rows(table.columns.size());
  std::iota(rows.begin(), rows.end(), 0);
  const NameIndex index(table.row_names, "row");
  const bool named =
      std::ranges::any_of(table.columns, [&](const Column& c) { return index.find(c.name).has_value(); });
  if (!named || table.row_names == column_names(table) || is_mostly_numbers(table.row_names)) return rows;
  for (int j = 0; j < count(rows); ++j) rows[j] = index.at(table.columns[j].name, table.source);
  return rows;
}

void complete_symmetry(Matrix& matrix, const Table& table) {
  const auto name = [&](int j) { return quote(table.columns[j].name); };
  for (int j = 0; j < matrix.columns(); ++j) {
    if (!(matrix(j, j) >= 0) || std::isinf(matrix(j, j))) {
      throw InputError("{}: the diagonal entry of {} must be its variance, or 1.", table.source, name(j));
    }
    for (int i = 0; i < j; ++i) {
      const double upper = std::isnan(matrix(i, j)) ? matrix(j, i) : matrix(i, j);
      const double lower = std::isnan(matrix(j, i)) ? upper : matrix(j, i);
      if (!std::isfinite(upper + lower)) {
        throw InputError("{}: the entry for {} and {} is missing or infinite.", table.source, name(i),
                         name(j));
      }
      if (std::abs(upper - lower) > kAsymmetry * std::sqrt(matrix(i, i) * matrix(j, j))) {
        throw InputError(
            "{} is not symmetric: {} and {} have both {} and {}. For observations, drop --correlation.",
            table.source, name(i), name(j), upper, lower);
      }
      matrix(i, j) = matrix(j, i) = (upper + lower) / 2;
    }
  }
}

/// Leaves in the table only the names of the variables.
Matrix take_matrix(Table& table) {
  if (count(table.columns) == table.rows() + 1) {
    table.row_names = as_texts(table.columns.front());
    table.columns.erase(table.columns.begin());
  }
  const int size = count(table.columns);
  if (size != table.rows()) {
    throw InputError("{} has {} rows and {} columns, but --correlation needs a square matrix.", table.source,
                     table.rows(), size);
  }
  const std::vector<int> rows = rows_of_variables(table);
  Matrix matrix(size, size);
  for (int j = 0; j < size; ++j) {
    const Numbers values = as_numbers(table, table.columns[j]);
    for (int i = 0; i < size; ++i) matrix(i, j) = values[rows[i]];
    table.columns[j].values = Numbers();
  }
  complete_symmetry(matrix, table);
  return matrix;
}

bool has_unit_diagonal(const Matrix& matrix) {
  for (int j = 0; j < matrix.columns(); ++j) {
    if (std::abs(matrix(j, j) - 1) > kAsymmetry) return false;
  }
  return true;
}

Matrix pick_variables(const Matrix& matrix, const std::vector<VariablePlaces>& variables, int table) {
  Matrix picked(count(variables), count(variables));
  for (int j = 0; j < count(variables); ++j) {
    for (int i = 0; i < count(variables); ++i) {
      picked(i, j) = matrix(variables[i].columns[table], variables[j].columns[table]);
    }
  }
  return picked;
}

}  // namespace

Dataset assemble_matrices(FitInput& input, const FitOptions& options) {
  if (input.samples) throw InputError("--samples needs observations, not --correlation.");
  if (options.rows.size() != 1 && options.rows.size() != input.data.size()) {
    throw InputError("--rows has {} numbers for {} matrices. Give one for each, or one for all.",
                     options.rows.size(), input.data.size());
  }
  Dataset data;
  data.covariances = true;
  std::vector<Header> headers;
  for (const int t : select_groups(input.group_names, options)) {
    Table& table = input.data[t];
    GroupData& group = data.groups.emplace_back();
    group.name = input.group_names[t];
    group.rows = options.rows[options.rows.size() == 1 ? 0 : t];
    if (group.rows < kMinRows) throw InputError("--rows: a group needs at least {} rows.", kMinRows);
    group.values = take_matrix(table);
    headers.push_back({table.source, column_names(table)});
    const Texts renamed = make_distinct(headers.back().names);
    if (!renamed.empty()) {
      data.notes.push_back(
          {"repeated_names", "Repeated names are numbered: " + name_some(renamed) + ".", renamed});
    }
  }
  for (int k = 0; k < count(headers); ++k) {
    if (!has_unit_diagonal(data.groups[k].values)) continue;
    if (count(headers) > 1) {
      throw InputError(
          "{} holds correlations, but comparing groups needs covariances: a change in one variance "
          "would pass for changed slopes.",
          headers[k].source);
    }
    if (options.top > 0)
      throw InputError("--top needs variances, but {} holds correlations.", headers[k].source);
  }

  std::vector<VariablePlaces> variables = match_variables(headers, input.variables, data);
  const auto pooled_variance = [&](const VariablePlaces& variable) {
    double squares = 0;
    for (int k = 0; k < count(data.groups); ++k) {
      squares += (data.groups[k].rows - 1) * data.groups[k].values(variable.columns[k], variable.columns[k]);
    }
    return squares;
  };
  keep_most_variable(variables, options, pooled_variance, data);
  for (int k = 0; k < count(data.groups); ++k)
    data.groups[k].values = pick_variables(data.groups[k].values, variables, k);
  for (const VariablePlaces& variable : variables) data.variables.push_back(variable.name);
  return data;
}

bool looks_like_matrix(const Frame& frame) {
  const std::vector<Column>& columns = frame.variables.columns;
  if (count(columns) != frame.rows) return false;
  const auto at = [&](int i, int j) { return std::get<Numbers>(columns[j].values)[i]; };
  for (int j = 0; j < frame.rows; ++j) {
    if (!(at(j, j) > 0)) return false;
    for (int i = 0; i < j; ++i) {
      if (std::abs(at(i, j) - at(j, i)) > kAsymmetry * std::sqrt(at(i, i) * at(j, j))) return false;
    }
  }
  return true;
}

}  // namespace deltadag
