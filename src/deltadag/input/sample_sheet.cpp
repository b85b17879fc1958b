#include "deltadag/input/sample_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/data/rows.hpp"
#include "deltadag/input/column_kinds.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/orientation.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

constexpr int kUnmatched = -1;

/// Undoes what R does to the names in a header ("1-a" becomes "X1.a") and spreadsheets to "007".
std::string as_programs_spell(std::string_view name) {
  std::string key = fold(name);
  if (key.size() > 1 && key[0] == 'x' && std::isdigit(static_cast<unsigned char>(key[1]))) key.erase(0, 1);
  if (key.find_first_not_of("0123456789") == std::string::npos) key.erase(0, key.find_first_not_of('0'));
  std::ranges::replace_if(
      key, [](unsigned char c) { return c < 128 && c != '_' && !std::isalnum(c); }, '.');
  return key;
}

struct SheetMatch {
  Texts samples;
  Texts keys;
  std::vector<int> rows;  ///< A sample: its row of the sheet.
  int found = 0;          ///< Rows of the sheet that were matched.
  Texts respelled;
};

SheetMatch match_samples(Texts samples, Texts keys) {
  SheetMatch match{std::move(samples), std::move(keys), {}, 0, {}};
  std::unordered_map<std::string_view, int> exact;
  for (int row = 0; row < count(match.keys); ++row) {
    if (!match.keys[row].empty()) exact.emplace(match.keys[row], row);
  }
  std::vector<bool> taken(match.keys.size());
  for (const std::string& sample : match.samples) {
    const auto found = exact.find(sample);
    match.rows.push_back(found == exact.end() ? kUnmatched : found->second);
    if (found != exact.end()) taken[found->second] = true;
  }
  // A loose match must be the only one, and to a row that no sample names exactly.
  std::unordered_map<std::string, int> loose;
  for (const auto& [key, row] : exact) {
    if (taken[row]) continue;
    const auto [entry, added] = loose.emplace(as_programs_spell(key), row);
    if (!added) entry->second = kUnmatched;
  }
  for (int i = 0; i < count(match.samples); ++i) {
    if (match.rows[i] != kUnmatched || match.samples[i].empty()) continue;
    const auto found = loose.find(as_programs_spell(match.samples[i]));
    if (found == loose.end() || found->second == kUnmatched) continue;
    match.rows[i] = found->second;
    taken[found->second] = true;
    match.respelled.push_back(match.samples[i]);
  }
  match.found = static_cast<int>(std::count(taken.begin(), taken.end(), true));
  return match;
}

/// The columns that could name samples. The row numbers that R and pandas write, without a heading, would
/// pair rows by position, so they count only in a table that has no other names.
std::vector<Texts> possible_keys(const Texts& row_names, const Table& table, const Texts& excluded) {
  std::vector<Texts> keys;
  std::vector<Texts> row_numbers;
  const NameIndex design(excluded);
  for (const Column& column : table.columns) {
    Texts cells = as_texts(column);
    if (design.find(column.name) && !is_id_name(column.name)) continue;
    const bool numeric = is_mostly_numbers(cells);
    if (numeric && !is_id_name(column.name) && &column != table.columns.data()) continue;
    const bool unnamed = column.name.empty() || column.name == "Unnamed: 0";
    (numeric && unnamed ? row_numbers : keys).push_back(std::move(cells));
  }
  if (!row_names.empty() && std::ranges::count(keys, row_names) == 0) {
    (is_mostly_numbers(row_names) ? row_numbers : keys).push_back(row_names);
  }
  if (keys.empty()) return row_numbers;
  return keys;
}

SheetMatch best_match(const std::vector<Texts>& samples, const std::vector<Texts>& keys) {
  SheetMatch best;
  for (const Texts& sample_names : samples) {
    for (const Texts& key : keys) {
      SheetMatch match = match_samples(sample_names, key);
      if (match.found > best.found) best = std::move(match);
    }
  }
  return best;
}

void refuse_unmatched(const SheetMatch& match, const Frame& frame, const Table& sheet) {
  Texts missing;
  for (int i = 0; i < frame.rows; ++i) {
    if (match.rows[i] == kUnmatched) missing.push_back(match.samples[i]);
  }
  if (missing.empty()) return;
  throw InputError(
      "{} has no row for {} of the samples in {}: {}. Add them; an empty group leaves a sample out.",
      sheet.source, missing.size(), frame.labels.source, name_some(missing));
}

void refuse_conflicts(const SheetMatch& match, const Table& sheet, const Column& column) {
  const Texts cells = as_texts(column);
  std::unordered_map<std::string_view, int> used;
  for (const int row : match.rows) used.emplace(match.keys[row], row);
  for (int row = 0; row < count(cells); ++row) {
    const auto first = used.find(match.keys[row]);
    if (first == used.end() || cells[first->second] == cells[row]) continue;
    throw InputError("{} lists sample {} twice, with {} and {} as its {}. Remove one row.", sheet.source,
                     quote(match.keys[row]), quote(cells[first->second]), quote(cells[row]),
                     quote(column.name));
  }
}

}  // namespace

void join_sample_sheet(Frame& frame, const Table& sheet, const Texts& names, Notes& notes) {
  const std::string& source = frame.labels.source;
  const std::vector<Texts> samples = possible_keys(frame.variables.row_names, frame.labels, names);
  const std::vector<Texts> keys = possible_keys(sheet.row_names, sheet, names);
  const SheetMatch match = best_match(samples, keys);
  if (match.found < frame.rows && best_match({column_names(frame.variables)}, keys).found > match.found) {
    throw InputError("The samples of {} are the columns of {}. {}", sheet.source, source, kTransposeHint);
  }
  if (samples.empty())
    throw InputError("{} needs a column of sample names to be joined with {}.", source, sheet.source);
  if (match.found == 0) {
    throw InputError("No column of {} holds the sample names of {}: {}.", sheet.source, source,
                     name_some(samples.front()));
  }
  refuse_unmatched(match, frame, sheet);
  if (!match.respelled.empty()) {
    notes.push_back({"respelled_samples",
                     fmt::format("Matched with {} despite a difference in case or punctuation: {}.",
                                 sheet.source, name_some(match.respelled)),
                     match.respelled});
  }

  frame.variables.row_names = match.samples;
  frame.sheet = sheet.source;
  for (const std::string& name : names) {
    if (!find_column(sheet, name) && find_column(frame.labels, name)) continue;
    const Column& column = column_named(sheet, name);
    refuse_conflicts(match, sheet, column);
    std::erase_if(frame.labels.columns, [&](const Column& own) { return fold(own.name) == fold(name); });
    frame.labels.columns.push_back(pick_rows(column, match.rows));
    frame.joined.push_back(name);
  }
}

}  // namespace deltadag
