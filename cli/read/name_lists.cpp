#include "read/name_lists.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "deltadag/base/error.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"
#include "read/glance.hpp"
#include "read/numbers.hpp"
#include "store/csv.hpp"

namespace deltadag::cli {
namespace {

std::vector<Texts> names_by_line(const Document& document) {
  std::vector<Texts> lines;
  bool numbered = false;
  for (std::string_view rest = document.text; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    line = trim(line.substr(0, line.find(" # ")));
    // R and pandas write a list under a header, and with a column of row numbers.
    if (lines.empty() && (line == R"("","x")" || line == ",0")) {
      numbered = true;
      continue;
    }
    if (numbered) line.remove_prefix(line.find(',') + 1);
    if (const std::string mark = std::to_string(lines.size() + 1) + ". "; line.starts_with(mark))
      line.remove_prefix(mark.size());
    Texts names = starts_like_comment(line) ? Texts() : split_list(line, ",\t");
    for (std::string& name : names) name = std::string(remove_formula_guard(name));
    if (line.find_first_not_of("; ") != std::string_view::npos && !names.empty())
      lines.push_back(std::move(names));
  }
  if (lines.empty()) throw InputError("{} has no names.", document.source);
  return lines;
}

struct NameTable {
  Texts names;
  Table table;
};

/// A variable can be called "protein" too, so a heading counts only above a row with a number in it.
std::optional<NameTable> as_name_table(const Document& document) {
  const std::vector<Record> records = glance_at(document.text, document.separator).records;
  for (std::size_t at = 0; at + 1 < records.size(); ++at) {
    const Texts& header = records[at].cells;
    const auto heading = std::ranges::find_if(header, heads_names);
    if (heading == header.end() || header.size() < 2) continue;
    if (std::ranges::none_of(records[at + 1].cells, is_number)) break;
    ReadOptions options;
    options.text_columns = {*heading};
    Table table = parse_table(document, options);
    return NameTable{as_texts(table, *heading), std::move(table)};
  }
  return std::nullopt;
}

const Column* tier_column(const Table& table) {
  for (const char* name : {"tier", "order", "rank", "level", "layer", "position"}) {
    if (const Column* column = find_column(table, name)) return column;
  }
  return nullptr;
}

}  // namespace

std::vector<Texts> parse_order(const Document& document) {
  const auto listed = as_name_table(document);
  if (!listed) return names_by_line(document);
  const Table& table = listed->table;
  const Column* column = tier_column(table);
  if (!column && column_names(table) != Texts{"", table.columns.back().name}) {
    throw InputError("{} has the columns {}. Name the column of tier numbers 'tier', or keep only the names.",
                     table.source, name_some(column_names(table)));
  }
  const Numbers places = column ? as_numbers(table, *column) : Numbers();
  std::map<double, Texts> by_place;
  for (int row = 0; row < table.rows(); ++row) {
    const double place = column ? places[row] : row;
    if (!std::isnan(place)) by_place[place].push_back(listed->names[row]);
  }
  if (by_place.empty()) throw InputError("{} gives no variable a tier.", table.source);
  std::vector<Texts> tiers;
  tiers.reserve(by_place.size());
  for (auto& [place, names] : by_place) tiers.push_back(std::move(names));
  return tiers;
}

Texts parse_variables(const Document& document) {
  if (auto listed = as_name_table(document)) {
    std::erase(listed->names, "");
    if (listed->names.empty()) throw InputError("{} has no names.", document.source);
    return std::move(listed->names);
  }
  Texts names;
  for (const Texts& line : names_by_line(document)) names.insert(names.end(), line.begin(), line.end());
  return names;
}

}  // namespace deltadag::cli
