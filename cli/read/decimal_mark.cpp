#include "read/decimal_mark.hpp"

#include <algorithm>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/text.hpp"
#include "read/numbers.hpp"
#include "store/cursor.hpp"

namespace deltadag::cli {
namespace {

constexpr int kEnoughVotes = 100;

struct Votes {
  int point = 0;
  int comma = 0;
  bool small_whole = false;  ///< Such as 987, beside which 1.234 may well be a thousand and more.
  int open_row = -1;         ///< The first with a cell that reads both ways.
  std::string open_cell;

  void add(std::string_view cell, int row, bool first_column) {
    if (cell.find_first_of(".,") == std::string_view::npos) {
      small_whole = small_whole || (!first_column && cell.size() <= 3 && is_number(cell));
      return;
    }
    const auto with_point = read_number(cell, '.');
    const auto with_comma = read_number(cell, ',');
    point += with_point && !with_comma;
    comma += with_comma && !with_point;
    if (open_row >= 0 || !with_point || !with_comma || !(with_point->ambiguous || with_comma->ambiguous))
      return;
    open_row = row;
    open_cell = cell;
  }
};

/// Beyond it no cell has a vote, so tables of counts are not read twice.
const char* last_telling_byte(std::string_view row, char separator) {
  const char* last = nullptr;
  for (const char mark : {'.', separator == ',' ? '"' : ','}) {
    for (std::size_t at = row.find(mark); at != std::string_view::npos; at = row.find(mark, at + 1)) {
      if (!last || &row[at] > last) last = &row[at];
    }
  }
  return last;
}

Votes count_votes(const Grid& grid) {
  Votes votes;
  for (int row = 0; row < count(grid.rows); ++row) {
    const char* last = last_telling_byte(grid.rows[row], grid.separator);
    if (!last) continue;
    Cursor cursor(grid.rows[row], grid.separator);
    for (int j = 0; j < count(grid.names) && (j == 0 || !cursor.record_ended()); ++j) {
      if (cursor.position() > last && votes.open_row < 0) break;
      const Cell cell = cursor.next();
      if (!grid.labels[j]) votes.add(cell.text, row, j == 0);
      if (votes.point + votes.comma >= kEnoughVotes) return votes;
    }
  }
  return votes;
}

}  // namespace

char find_decimal_mark(const Grid& grid, char stated) {
  const Votes votes = count_votes(grid);
  if (votes.point + votes.comma > 0) return votes.comma > votes.point ? ',' : '.';
  if (stated != '\0') return stated;
  if (votes.open_row < 0) return '.';
  const char mark = votes.open_cell.find(',') == std::string::npos ? '.' : ',';
  // Semicolons come from the countries that write 1.234 for a thousand and more.
  if (grid.separator == ';' ? !votes.small_whole : mark == '.') return mark;
  refuse_ambiguous_number(grid, votes.open_row, votes.open_cell);
}

void refuse_ambiguous_number(const Grid& grid, int row, std::string_view cell) {
  throw InputError(
      "{}: {} could be a fraction or have a thousands separator. Say which is the decimal mark, with "
      "--decimal point or --decimal comma.",
      grid.place(row), quote(cell));
}

}  // namespace deltadag::cli
