#include "store/csv.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/base/workers.hpp"
#include "deltadag/input/text.hpp"
#include "store/cursor.hpp"

namespace deltadag {
namespace {

constexpr int kCellsInBlock = 1 << 15;

/// Text that already starts with apostrophes counts too, which makes the guard reversible.
bool needs_formula_guard(std::string_view text) {
  if (text == "-" || text == "+") return false;
  for (const char c : text) {
    if (c != '\'' && c != ' ') return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r';
  }
  return false;
}

/// Semicolons and tabs too, since some spreadsheets split a .csv file at them.
bool needs_quotes(std::string_view text) {
  if (text.empty()) return false;
  const auto is_special = [](char c) {
    return c == ',' || c == ';' || c == '"' || c == '\t' || c == '\r' || c == '\n';
  };
  return std::ranges::any_of(text, is_special) || trim(text).size() != text.size() || text.front() == '#' ||
         parse_number(text);
}

void append_text(std::string& out, std::string_view text) {
  const bool in_quotes = needs_quotes(text);
  if (in_quotes) out += '"';
  if (needs_formula_guard(text)) out += '\'';
  if (in_quotes) {
    for (const char c : text) out.append(c == '"' ? 2 : 1, c);
    out += '"';
  } else {
    out += text;
  }
}

void append_number(std::string& out, double value) {
  if (std::isnan(value)) return;
  std::array<char, 32> digits;
  out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value) - digits.data());
}

std::string rows_as_csv(const Table& table, int first, int last) {
  constexpr std::size_t kUsualCell = 10;
  std::string out;
  out.reserve(kUsualCell * table.columns.size() * (last - first));
  for (int row = first; row < last; ++row) {
    for (const Column& column : table.columns) {
      if (const auto* numbers = std::get_if<Numbers>(&column.values)) {
        append_number(out, (*numbers)[row]);
      } else {
        append_text(out, std::get<Texts>(column.values)[row]);
      }
      out += ',';
    }
    out.back() = '\n';
  }
  return out;
}

/// Calls `take(column, cell)` for each cell under the header.
template <class Take>
void for_each_cell(Cursor cursor, const Table& table, Take take) {
  for (int row = 1; !cursor.done(); ++row) {
    for (int j = 0; j < count(table.columns); ++j) {
      const Cell cell = cursor.next();
      if (cell.malformed || cursor.record_ended() != (j + 1 == count(table.columns))) {
        throw InputError("{} is damaged: data row {} does not match the header.", table.source, row);
      }
      take(j, cell);
    }
  }
}

}  // namespace

std::string_view remove_formula_guard(std::string_view text) {
  return text.starts_with('\'') && needs_formula_guard(text.substr(1)) ? text.substr(1) : text;
}

std::string to_csv(const Table& table, int threads) {
  if (table.columns.empty()) return {};
  std::string out;
  for (const Column& column : table.columns) {
    append_text(out, column.name);
    out += ',';
  }
  out.back() = '\n';

  const int rows = table.rows();
  const int rows_in_block = std::max(1, kCellsInBlock / count(table.columns));
  if (rows <= rows_in_block) return out + rows_as_csv(table, 0, rows);
  Texts blocks((rows - 1) / rows_in_block + 1);
  Workers(threads).for_each("writing", count(blocks), [&](int block) {
    blocks[block] = rows_as_csv(table, block * rows_in_block, std::min(rows, (block + 1) * rows_in_block));
  });
  std::size_t bytes = out.size();
  for (const std::string& block : blocks) bytes += block.size();
  out.reserve(bytes);
  for (std::string& block : blocks) out += std::exchange(block, {});
  return out;
}

Table from_csv(std::string_view text, std::string source, const Texts& text_columns) {
  Table table{std::move(source), {}, {}};
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  if (text.empty()) return table;
  Cursor cursor(text, ',');
  do {
    table.add(std::string(remove_formula_guard(cursor.next().text)), Numbers());
    if (std::ranges::count(text_columns, table.columns.back().name) > 0)
      table.columns.back().values = Texts();
  } while (!cursor.record_ended());

  for_each_cell(cursor, table, [&](int j, const Cell& cell) {
    auto* numbers = std::get_if<Numbers>(&table.columns[j].values);
    if (!numbers) return;
    if (const auto value = parse_number(cell.text); value && !cell.quoted) {
      numbers->push_back(*value);
    } else {
      table.columns[j].values = Texts();
    }
  });
  for_each_cell(cursor, table, [&](int j, const Cell& cell) {
    if (auto* texts = std::get_if<Texts>(&table.columns[j].values))
      texts->emplace_back(remove_formula_guard(cell.text));
  });
  return table;
}

}  // namespace deltadag
