#include "deltadag/input/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_set>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/data/note.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

constexpr std::size_t kLongestCompared = 64;
constexpr int kMostSuggested = 3;
constexpr int kMostListed = 12;

/// Insertions, deletions, substitutions and swaps of neighbours.
int edit_distance(std::string_view a, std::string_view b) {
  std::vector<int> before(b.size() + 1);
  std::vector<int> above(b.size() + 1);
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (int i = 1; i <= count(a); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (int j = 1; j <= count(b); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

Texts nearest_names(std::string_view name, const Texts& names) {
  const std::string typed = fold(name).substr(0, kLongestCompared);
  const int tolerated = std::max(1, count(typed) / 3);
  int least = tolerated;
  Texts nearest;
  for (const std::string& candidate : names) {
    const std::string known = fold(candidate).substr(0, kLongestCompared);
    int distance = edit_distance(typed, known);
    if (typed.size() >= 3 && known.find(typed) != std::string::npos) distance = std::min(distance, tolerated);
    if (distance < least) nearest.clear();
    least = std::min(least, distance);
    if (distance == least && count(nearest) < kMostSuggested) nearest.push_back(quote(candidate));
  }
  return nearest;
}

}  // namespace

NameIndex::NameIndex(Texts names, std::string kind) : names_(std::move(names)), kind_(std::move(kind)) {
  exact_.reserve(names_.size());
  folded_.reserve(names_.size());
  for (int i = 0; i < count(names_); ++i) {
    if (!exact_.emplace(names_[i], i).second) continue;
    const auto [entry, added] = folded_.emplace(fold(names_[i]), i);
    if (!added) entry->second = kSeveral;
  }
}

std::optional<int> NameIndex::find(std::string_view name) const {
  if (const auto found = exact_.find(std::string(name)); found != exact_.end()) return found->second;
  const auto found = folded_.find(fold(name));
  if (found == folded_.end() || found->second == kSeveral) return std::nullopt;
  return found->second;
}

int NameIndex::at(std::string_view name, std::string_view where) const {
  if (const auto found = find(name)) return *found;
  throw InputError("{}: there is no {} {}. {}", where, kind_, quote(name), suggestion(name));
}

bool NameIndex::has_near(std::string_view name) const { return !nearest_names(name, names_).empty(); }

std::string NameIndex::suggestion(std::string_view name) const {
  if (names_.empty()) return fmt::format("There are no {}s.", kind_);
  const Texts nearest = nearest_names(name, names_);
  if (!nearest.empty()) return fmt::format("Did you mean {}?", fmt::join(nearest, " or "));
  Texts listed;
  for (const std::string& known : names_) listed.push_back(quote(known));
  if (count(listed) > kMostListed) return fmt::format("The {}s are {}.", kind_, name_some(listed));
  return fmt::format("The {}s are {}.", kind_, fmt::join(listed, ", "));
}

Texts NameIndex::mend(const Texts& items) const {
  const auto knows = [&](const std::string& name) { return find(name).has_value(); };
  Texts mended;
  for (int i = 0; i < count(items); ++i) {
    const bool torn = i + 1 < count(items) && !(knows(items[i]) && knows(items[i + 1]));
    Texts parts{items[i]};
    for (const char* joint : {",", ", "}) {
      if (torn && knows(items[i] + joint + items[i + 1])) parts = {items[i] + joint + items[i + 1]};
    }
    if (parts.front() != items[i]) ++i;
    for (const char* separators : {";", "; "}) {
      if (knows(parts.front())) break;
      const Texts split = split_list(items[i], separators);
      if (!split.empty() && std::ranges::all_of(split, knows)) parts = split;
    }
    mended.insert(mended.end(), parts.begin(), parts.end());
  }
  return mended;
}

bool NameIndex::is_heading(std::string_view line) const {
  // R heads a list with "x", and pandas with "0".
  static constexpr auto kOthers = std::to_array<std::string_view>({"order", "tier", "x", "0"});
  return !find(line) && (heads_names(line) || std::ranges::count(kOthers, fold(line)) > 0);
}

bool names_features(std::string_view column) {
  static constexpr auto kStarts =
      std::to_array<std::string_view>({"gene", "probe", "protein", "feature", "transcript", "symbol", "hugo",
                                       "entrez", "ensembl", "id_ref", "metabolite", "variable"});
  const std::string folded = fold(column);
  return std::ranges::any_of(kStarts, [&](std::string_view start) {
    if (!folded.starts_with(start)) return false;
    const std::string_view rest = std::string_view(folded).substr(start.size());
    return rest.empty() || rest == "s" || rest.ends_with("id") || rest.ends_with("name") ||
           rest.ends_with("symbol");
  });
}

bool heads_names(std::string_view word) {
  static constexpr auto kWords = std::to_array<std::string_view>({"name", "names", "node", "nodes"});
  return names_features(word) || std::ranges::count(kWords, fold(word)) > 0;
}

Texts make_distinct(Texts& names) {
  std::unordered_set<std::string> taken(names.begin(), names.end());
  if (taken.size() == names.size()) return {};
  std::unordered_map<std::string, int> uses;
  Texts renamed;
  for (std::string& name : names) {
    int& use = uses[name];
    if (++use == 1) continue;
    while (!taken.insert(fmt::format("{}.{}", name, use)).second) ++use;
    name = fmt::format("{}.{}", name, use);
    renamed.push_back(name);
  }
  return renamed;
}

Texts column_names(const Table& table) {
  Texts names;
  names.reserve(table.columns.size());
  for (const Column& column : table.columns) names.push_back(column.name);
  return names;
}

const Column* find_column(const Table& table, std::string_view name) {
  if (const Column* exact = table.find(name)) return exact;
  const auto found = NameIndex(column_names(table)).find(name);
  return found ? &table.columns[*found] : nullptr;
}

const Column& column_named(const Table& table, std::string_view name) {
  if (const Column* exact = table.find(name)) return *exact;
  return table.columns[NameIndex(column_names(table), "column").at(name, table.source)];
}

Texts as_texts(const Column& column) {
  Texts texts;
  if (const auto* numbers = std::get_if<Numbers>(&column.values)) {
    texts.reserve(numbers->size());
    for (const double value : *numbers) texts.push_back(number_text(value));
  } else {
    texts.reserve(std::get<Texts>(column.values).size());
    for (const std::string& text : std::get<Texts>(column.values)) texts.emplace_back(trim(text));
  }
  return texts;
}

Texts as_texts(const Table& table, std::string_view name) { return as_texts(column_named(table, name)); }

Numbers as_numbers(const Table& table, const Column& column) {
  if (const auto* numbers = std::get_if<Numbers>(&column.values)) return *numbers;
  Numbers numbers;
  for (const std::string& text : std::get<Texts>(column.values)) {
    const auto value = parse_number(text);
    if (!value) {
      throw InputError(
          "{}, column {}: {} is not a number. Correct it, or leave the cell empty if it is missing.",
          place_of(table, count(numbers)), quote(column.name), quote(text));
    }
    numbers.push_back(*value);
  }
  return numbers;
}

Numbers as_numbers(const Table& table, std::string_view name) {
  return as_numbers(table, column_named(table, name));
}

std::string place_of(const Table& table, int row) {
  std::string place = fmt::format("{}, data row {}", table.source, row + 1);
  if (row < count(table.row_names) && !table.row_names[row].empty()) {
    place += fmt::format(" ({})", quote(table.row_names[row]));
  }
  return place;
}

}  // namespace deltadag
