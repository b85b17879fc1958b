#include "read/grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/limits.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"
#include "read/bytes.hpp"
#include "read/glance.hpp"
#include "read/header.hpp"
#include "read/numbers.hpp"

namespace deltadag::cli {
namespace {

/// The rule under a Markdown table's header counts too.
bool is_blank_row(std::string_view row, char separator) {
  if (separator == '|' && row.find_first_not_of("|-: \r\n") == std::string_view::npos) return true;
  return std::ranges::all_of(row, [&](char c) {
    return c == separator || c == '"' || c == '\x1a' || trim({&c, 1}).empty();
  });
}

Record split_row(const Grid& grid, std::string_view row) {
  Cursor cursor(row, grid.separator);
  return read_record(cursor);
}

/// "#1" can be a sample's name, so a line with the width of a row is a row.
bool is_comment_row(const Grid& grid, std::string_view row) {
  if (!starts_like_comment(row)) return false;
  const Record record = split_row(grid, row);
  return row.starts_with("# ") || record.width() < count(grid.names) || record.filled == 1;
}

void note_lines(const ReadOptions& options, const Grid& grid, const char* topic, std::string_view what,
                const Texts& lines, bool warning) {
  if (!options.notes || lines.empty()) return;
  options.notes->push_back(
      {topic, fmt::format("{}: {}: {}.", grid.source, what, name_some(lines)), {}, warning});
}

void find_rows(Grid& grid, std::string_view header, const ReadOptions& options) {
  const char* body = header.data() + header.size();
  Cursor cursor(grid.text.substr(body - grid.text.data()), grid.separator);
  Texts marked;
  while (!cursor.done()) {
    const char* start = cursor.position();
    cursor.skip_record();
    const std::string_view row(start, cursor.position() - start);
    if (is_blank_row(row, grid.separator) || row == header || is_comment_row(grid, row)) continue;
    if (count(grid.rows) == kMaxRows)
      throw InputError("{} has more than {} rows, the limit.", grid.source, kMaxRows);
    if (grid.rows.size() == grid.rows.capacity())
      require_memory(2.0 * sizeof(std::string_view) * count(grid.rows), grid.source);
    if (row.starts_with('#')) marked.push_back(quote(split_row(grid, row).cells.front()));
    grid.rows.push_back(row);
  }
  if (2 * marked.size() < grid.rows.size()) {
    note_lines(options, grid, "marked_rows", "read as data, though they start with #", marked, true);
  }
}

/// Lines of a single cell of words, under a table of numbers.
void drop_footnotes(Grid& grid, const ReadOptions& options) {
  if (grid.rows.empty() || count(grid.names) < 3) return;
  Texts footnotes;
  for (; grid.rows.size() > 1; grid.rows.pop_back()) {
    const Record last = split_row(grid, grid.rows.back());
    if (last.extent != 1 || is_number(last.cells.front())) break;
    if (std::ranges::none_of(split_row(grid, grid.rows.front()).cells, is_number)) break;
    footnotes.push_back(quote(last.cells.front()));
  }
  note_lines(options, grid, "skipped_lines", "skipped below the table", footnotes, true);
}

}  // namespace

std::string Grid::place(int row) const {
  return fmt::format("{}, line {}", source, std::count(text.data(), rows[row].data(), '\n') + 1);
}

Grid find_grid(std::string_view text, char separator, const ReadOptions& options, const std::string& source) {
  const Glance glance = glance_at(text, separator);
  HeaderLine header = find_header(glance, options, source);
  Grid grid{source, text, glance.separator, std::move(header.names), {}, {}};
  note_lines(options, grid, "skipped_lines", "skipped above the header", header.skipped, false);

  const NameIndex labels(options.text_columns);
  for (const std::string& name : grid.names) grid.labels.push_back(labels.find(name).has_value());
  if (options.names_in_first_column) grid.labels.front() = true;
  find_rows(grid, header.text, options);
  drop_footnotes(grid, options);
  return grid;
}

}  // namespace deltadag::cli
