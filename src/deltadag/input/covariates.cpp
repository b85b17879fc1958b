#include "deltadag/input/covariates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <unordered_map>

#include "deltadag/base/error.hpp"
#include "deltadag/input/limits.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

/// Text with more different numbers than this is a measurement with a mistake in it, not a factor.
constexpr int kMostNumberedLevels = 8;

struct Covariate {
  int levels = 0;               ///< 0 for a numeric one.
  std::vector<Numbers> values;  ///< A group, a row: the number, or the level from 0.

  int width() const { return levels == 0 ? 1 : levels - 1; }
};

bool is_factor(const Column& column) {
  const auto* cells = std::get_if<Texts>(&column.values);
  if (!cells) return false;
  std::set<double> numbers;
  bool has_words = false;
  bool has_fractions = false;
  for (const std::string& cell : *cells) {
    const auto value = parse_number(cell);
    has_words |= !value;
    if (!value || std::isnan(*value)) continue;
    numbers.insert(*value);
    has_fractions |= *value != std::floor(*value);
  }
  return count(numbers) <= kMostNumberedLevels || !(has_words || has_fractions);
}

Covariate read_factor(const std::vector<Frame>& frames, const std::vector<Membership>& groups,
                      std::string_view name) {
  const std::vector<Texts> cells = labels_named(frames, name);
  Covariate factor;
  std::unordered_map<std::string, int> levels;
  for (const Membership& group : groups) {
    Numbers& values = factor.values.emplace_back();
    for (const std::string& cell : gather(cells, group))
      values.push_back(levels.try_emplace(cell, count(levels)).first->second);
  }
  factor.levels = count(levels);
  return factor;
}

Covariate read_numeric(const std::vector<Frame>& frames, const std::vector<Membership>& groups,
                       std::string_view name) {
  const std::vector<Texts> cells = labels_named(frames, name);
  Covariate numeric;
  for (const Membership& group : groups) {
    Numbers& values = numeric.values.emplace_back();
    for (const RowPlace place : group.rows) {
      const std::string& cell = cells[place.frame][place.row];
      values.push_back(parse_number(cell).value_or(NAN));
      if (std::isfinite(values.back())) continue;
      throw InputError("{}, column {}: {} is not a finite number. Correct it, or leave the cell empty.",
                       place_of_label(frames[place.frame], name, place.row), quote(name), quote(cell));
    }
  }
  return numeric;
}

int distinct_count(const Numbers& values) { return count(std::set<double>(values.begin(), values.end())); }

void warn_of_codes(const Covariate& numeric, const std::string& name, Notes& notes) {
  std::set<double> seen;
  for (const Numbers& values : numeric.values) {
    for (const double value : values) {
      seen.insert(value);
      if (value != std::floor(value) || count(seen) > kMostNumberedLevels) return;
    }
  }
  if (count(seen) <= 2) return;
  notes.push_back(
      {"numeric_covariates",
       fmt::format("Covariate {} is taken as a number. If its {} values are categories, write them as "
                   "text, such as b1, b2.",
                   quote(name), seen.size()),
       {name},
       true});
}

Matrix covariate_matrix(const std::vector<Covariate>& covariates, int group, int rows, int width) {
  Matrix matrix(rows, width);
  int first = 0;
  for (const Covariate& covariate : covariates) {
    for (int row = 0; row < rows; ++row) {
      const double value = covariate.values[group][row];
      if (covariate.levels == 0) {
        matrix(row, first) = value;
      } else if (value > 0) {
        matrix(row, first + static_cast<int>(value) - 1) = 1;
      }
    }
    first += covariate.width();
  }
  return matrix;
}

}  // namespace

std::vector<int> encode_covariates(const std::vector<Frame>& frames, const std::vector<Membership>& groups,
                                   const Texts& names, Dataset& data) {
  std::vector<Covariate> covariates;
  std::vector<int> varying(groups.size());
  int width = 0;
  for (const std::string& name : names) {
    const bool factor = std::ranges::any_of(
        frames, [&](const Frame& frame) { return is_factor(column_named(frame.labels, name)); });
    const Covariate& covariate = covariates.emplace_back(factor ? read_factor(frames, groups, name)
                                                                : read_numeric(frames, groups, name));
    if (!factor) warn_of_codes(covariate, name, data.notes);

    bool varies = false;
    for (int k = 0; k < count(groups); ++k) {
      const int columns =
          std::clamp(distinct_count(covariate.values[k]) - 1, 0, std::max(0, covariate.width()));
      varying[k] += columns;
      varies |= columns > 0;
    }
    if (!varies) {
      throw InputError("Covariate {} {}. Remove it from --covariates.", quote(name),
                       groups.size() == 1
                           ? "is constant"
                           : "is constant within every group, so its effect cannot be told from theirs");
    }
    width += covariate.width();
    if (width > kMaxCovariateColumns) {
      throw InputError(
          "With {} the covariates need {} columns; the limit is {}. Merge levels, or use --subject.",
          quote(name), width, kMaxCovariateColumns);
    }
  }
  for (int k = 0; k < count(groups); ++k) {
    data.groups[k].covariates = covariate_matrix(covariates, k, count(groups[k].rows), width);
  }
  return varying;
}

}  // namespace deltadag
