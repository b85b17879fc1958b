#include "deltadag/input/column_kinds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

#include "deltadag/base/matrix.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

/// With fewer rows, measurements fall into an ID's patterns by chance.
constexpr int kRowsToSeeCounting = 5;
constexpr int kRowsToSeeOrder = 10;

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

}  // namespace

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

bool all_whole(const Numbers& values) {
  return std::ranges::all_of(values, [](double x) { return std::isnan(x) || x == std::floor(x); }) &&
         std::ranges::any_of(values, [](double x) { return std::isfinite(x); });
}

bool is_numeric_id(const std::string& name, const Numbers& values, bool first_column) {
  if (first_column && name.empty()) return true;
  if (values.empty() || values.front() > std::floor(values.front())) return false;
  return (is_id_name(name) || counts_rows(values, first_column)) && all_whole(values);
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

bool holds_measurements(const Texts& cells) {
  const auto has_fraction = [](const std::string& cell) {
    const std::size_t first = std::min(cell.find_first_not_of("<>=~$+- "), cell.size());
    const std::size_t mark = cell.find_first_not_of("0123456789", first);
    if (mark == first || mark == std::string::npos || (cell[mark] != '.' && cell[mark] != ',')) return false;
    const std::size_t end = cell.find_first_not_of("0123456789", mark + 1);
    return end == std::string::npos || (end > mark + 1 && cell[end] != '.');  // Not a date.
  };
  return std::ranges::any_of(cells, has_fraction);
}

bool could_be_ids(const Numbers& values) { return count(values) >= kRowsToSeeOrder && all_differ(values); }

bool holds_text_ids(const Column& column, int position) {
  if (is_id_name(column.name) && (position == 0 || !column.name.empty())) return true;
  const auto is_digits = [](const std::string& cell) {
    return cell.find_first_not_of("0123456789") == std::string::npos;
  };
  return position == 0 && std::ranges::all_of(std::get<Texts>(column.values), is_digits) &&
         names_samples(column);
}

}  // namespace deltadag
