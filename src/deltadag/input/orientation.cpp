#include "deltadag/input/orientation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/column_kinds.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

/// Numeric columns that featureCounts, cBioPortal and the like put before the samples.
bool describes_features(const Column& column) {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"chr", "chrom", "chromosome", "start", "end", "strand", "length",
                                       "width", "gene_length", "id", "description"});
  if (names_features(column.name) || std::ranges::count(kNames, fold(column.name)) > 0) return true;
  const auto* cells = std::get_if<Texts>(&column.values);
  return cells && !is_mostly_numbers(*cells);
}

Texts take_variable_names(Table& table) {
  if (!table.row_names.empty()) return std::move(table.row_names);
  // Row numbers may stand before the names.
  if (count(table.columns) > 2 && table.columns[0].name.empty() &&
      is_mostly_numbers(as_texts(table.columns[0])) && describes_features(table.columns[1])) {
    table.columns.erase(table.columns.begin());
  }
  Texts names = as_texts(table.columns.front());
  const auto is_fraction = [](const std::string& name) {
    const auto value = parse_number(name);
    return value && std::abs(*value - std::round(*value)) > 0;
  };
  const std::string& heading = table.columns.front().name;
  if (!is_id_name(heading) && !names_features(heading) &&
      2 * std::ranges::count_if(names, is_fraction) > count(names)) {
    throw InputError(
        "{}: with --transpose the first column must name the variables, but {} holds measurements.",
        table.source, quote(heading));
  }
  table.columns.erase(table.columns.begin());
  return names;
}

Texts row_as_texts(const Table& table, int row) {
  Texts cells;
  for (const Column& column : table.columns) {
    const auto* texts = std::get_if<Texts>(&column.values);
    cells.push_back(texts ? (*texts)[row] : number_text(std::get<Numbers>(column.values)[row]));
  }
  return cells;
}

double share_starting_with(const Texts& names, std::span<const std::string_view> starts) {
  const auto matches = std::ranges::count_if(names, [&](const std::string& name) {
    const std::string folded = fold(name);
    return std::ranges::any_of(starts, [&](std::string_view start) { return folded.starts_with(start); });
  });
  return static_cast<double>(matches) / std::max(1, count(names));
}

double variance_of(const Numbers& values) {
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count(values);
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return squares / count(values);
}

/// Genes differ far more in level than samples do. Centred columns say nothing either way.
bool rows_differ_more_than_columns(const Frame& frame) {
  constexpr int kLooked = 500;
  const int columns = std::min(kLooked, count(frame.variables.columns));
  const int rows = std::min(kLooked, frame.rows);
  Numbers row_means(rows);
  Numbers column_means(columns);
  for (int j = 0; j < columns; ++j) {
    const auto& values = std::get<Numbers>(frame.variables.columns[j].values);
    for (int i = 0; i < rows; ++i) {
      if (std::isnan(values[i])) continue;
      if (values[i] < 0) return false;
      row_means[i] += values[i] / columns;
      column_means[j] += values[i] / rows;
    }
  }
  return variance_of(row_means) > 3 * variance_of(column_means);
}

/// Names of samples tend to start alike, and names of genes do not.
double share_starting_alike(const Texts& names) {
  int alike = 0;
  for (int i = 1; i < count(names); ++i) alike += names[i].compare(0, 1, names[i - 1], 0, 1) == 0;
  return static_cast<double>(alike) / count(names);
}

}  // namespace

Table transpose(Table table, Notes& notes) {
  const Texts names = take_variable_names(table);
  Texts described;
  for (const Column& column : table.columns) {
    if (describes_features(column)) described.push_back(column.name);
  }
  if (!described.empty()) {
    std::erase_if(table.columns, describes_features);
    notes.push_back({"annotation_columns",
                     fmt::format("{}: left out as descriptions of the variables, not samples: {}.",
                                 table.source, name_some(described)),
                     described});
  }

  Table turned{table.source, {}, column_names(table)};
  const int rows = count(names);
  const int samples = count(table.columns);
  turned.columns.reserve(rows);
  // A band of rows at a time, so that both tables are walked within the cache.
  constexpr int kBand = 64;
  for (int first = 0; first < rows; first += kBand) {
    const int band = std::min(kBand, rows - first);
    std::vector<Numbers> values(band, Numbers(samples));
    std::vector<bool> has_text(band);
    for (int j = 0; j < samples; ++j) {
      if (const auto* numbers = std::get_if<Numbers>(&table.columns[j].values)) {
        for (int i = 0; i < band; ++i) values[i][j] = (*numbers)[first + i];
        continue;
      }
      for (int i = 0; i < band; ++i) {
        const auto value = parse_number(std::get<Texts>(table.columns[j].values)[first + i]);
        values[i][j] = value.value_or(0);
        if (!value) has_text[i] = true;
      }
    }
    for (int i = 0; i < band; ++i) {
      if (has_text[i]) {
        turned.add(names[first + i], row_as_texts(table, first + i));
      } else {
        turned.add(names[first + i], std::move(values[i]));
      }
    }
  }
  return turned;
}

bool looks_transposed(const Frame& frame) {
  static constexpr auto kSampleStarts =
      std::to_array<std::string_view>({"gsm", "srr", "tcga", "gtex", "sample"});
  static constexpr auto kFeatureStarts =
      std::to_array<std::string_view>({"ensg", "enst", "ensmus", "ilmn_", "affx"});
  const Texts& rows = frame.variables.row_names;
  if (rows.empty() || count(frame.variables.columns) < 3) return false;
  if (!frame.labels.columns.empty() && names_features(frame.labels.columns.front().name)) return true;
  const Texts columns = column_names(frame.variables);
  if (share_starting_with(columns, kSampleStarts) > 0.5 || share_starting_with(rows, kFeatureStarts) > 0.5)
    return true;
  return share_starting_alike(columns) > share_starting_alike(rows) + 0.3 &&
         rows_differ_more_than_columns(frame);
}

}  // namespace deltadag
