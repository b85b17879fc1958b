#include "read/columns.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <span>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/base/workers.hpp"
#include "deltadag/input/text.hpp"
#include "read/bytes.hpp"
#include "read/decimal_mark.hpp"
#include "read/glance.hpp"
#include "read/numbers.hpp"
#include "store/csv.hpp"
#include "store/cursor.hpp"

namespace deltadag::cli {
namespace {

/// What a column has shown.
enum Trait : std::uint8_t {
  kWords = 1,
  kCodes = 2,  ///< Digits that a double would not give back: 007, or a barcode.
  kGrouped = 4,
  kAmbiguous = 8,
};

constexpr std::size_t kBytesInUnit = 1 << 20;
constexpr int kCellsInTile = 1 << 14;
constexpr int kFewestRowsInTile = 16;
constexpr std::size_t kExactDigits = 15;

bool is_code(std::string_view cell) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  return (cell.size() > kExactDigits || (cell.size() > 1 && cell[0] == '0')) &&
         std::ranges::all_of(cell, is_digit);
}

class ColumnReader {
 public:
  ColumnReader(const Grid& grid, const ReadOptions& options)
      : grid_(grid),
        options_(options),
        width_(count(grid.names)),
        rows_(count(grid.rows)),
        decimal_(find_decimal_mark(grid, options.decimal)),
        traits_(width_) {}

  Table read() {
    // A short row is refused before any memory is taken on its word.
    if (!options_.triangular &&
        static_cast<double>(rows_) * (width_ - 1) > static_cast<double>(grid_.text.size())) {
      std::vector<double> scratch(width_);
      for (int row = 0; row < rows_; ++row) read_row(row, scratch.data());
    }
    require_memory(static_cast<double>(rows_) * width_ * sizeof(double), grid_.source);
    table_.source = grid_.source;
    table_.columns.reserve(width_);
    for (const std::string& name : grid_.names) table_.add(name, Numbers(rows_));
    read_numbers();
    for (int j = 0; j < width_; ++j) refuse_if_ambiguous(j);
    read_texts();
    return std::move(table_);
  }

 private:
  Numbers& numbers(int column) { return std::get<Numbers>(table_.columns[column].values); }

  bool shows(int column, Trait trait) const {
    return (traits_[column].load(std::memory_order_relaxed) & trait) != 0;
  }

  void mark(int column, Trait trait) {
    if (!shows(column, trait)) traits_[column] |= trait;
  }

  void read_numbers() {
    const int tile = std::max(kFewestRowsInTile, kCellsInTile / width_);
    const int tiles = (rows_ + tile - 1) / tile;
    const int units = static_cast<int>(std::min<std::size_t>(tiles, grid_.text.size() / kBytesInUnit + 1));
    const auto read_unit = [&](int unit) {
      std::vector<double> buffer(static_cast<std::size_t>(std::min(tile, rows_)) * width_);
      const auto first_tile = [&](std::int64_t u) { return static_cast<int>(tiles * u / units); };
      for (int t = first_tile(unit); t < first_tile(unit + 1); ++t) {
        read_tile(t * tile, std::min(tile, rows_ - t * tile), buffer);
      }
    };
    if (units == 1) read_unit(0);
    if (units > 1) Workers(options_.threads).for_each("reading", units, read_unit);
  }

  /// Rows are parsed into a buffer and turned in the cache, so that wide tables read as fast as tall ones.
  void read_tile(int first, int rows, std::span<double> buffer) {
    const std::size_t stride = width_;
    for (int i = 0; i < rows; ++i) read_row(first + i, &buffer[i * stride]);
    for (int j = 0; j < width_; ++j) {
      double* column = numbers(j).data() + first;
      for (int i = 0; i < rows; ++i) column[i] = buffer[i * stride + j];
    }
  }

  void read_row(int row, double* values) {
    const std::string_view text = grid_.rows[row];
    const char* end = text.data() + text.size();
    // Where the comma is also the separator, decimal commas stand in quotes, on the slow path.
    const bool has_fast_path = decimal_ != grid_.separator;
    const fast_float::parse_options format(fast_float::chars_format::general, decimal_);
    Cursor cursor(text, grid_.separator);
    int j = 0;
    do {
      const char* start = cursor.position();
      const auto parsed = fast_float::from_chars_advanced(start, end, values[j], format);
      if (has_fast_path && parsed.ec == std::errc() && cursor.pass(parsed.ptr)) {
        if (is_code({start, static_cast<std::size_t>(parsed.ptr - start)})) mark(j, kCodes);
      } else {
        values[j] = read_cell(cursor.next(), row, j);
      }
    } while (++j < width_ && !cursor.record_ended());

    // With two columns, a cell that is left out cannot have shifted another.
    if (j < width_ && !options_.triangular && width_ > 2) refuse_width(row);
    std::fill(values + j, values + width_, NAN);
    while (!cursor.record_ended()) {
      if (!cursor.next().text.empty()) refuse_width(row);
    }
  }

  double read_cell(const Cell& cell, int row, int column) {
    if (cell.malformed) {
      throw InputError("{}: the quotes in {} do not match. Inside quotes, write a quote twice.",
                       grid_.place(row), quote(cell.text));
    }
    if (shows(column, kWords)) return NAN;
    const auto number = read_number(cell.text, decimal_);
    if (!number) mark(column, kWords);
    if (!number) return NAN;
    if (number->grouped) mark(column, kGrouped);
    if (number->ambiguous) mark(column, kAmbiguous);
    if (is_code(cell.text)) mark(column, kCodes);
    return number->value;
  }

  Texts cells_of(int row) const {
    Cursor cursor(grid_.rows[row], grid_.separator);
    return read_record(cursor).cells;
  }

  [[noreturn]] void refuse_width(int row) const {
    const int cells = count(cells_of(row));
    throw InputError(
        "{} has {} cell{}, but the header has {}. {}", grid_.place(row), cells, cells == 1 ? "" : "s", width_,
        cells > width_ ? "Put quotes around any name or number with a separator in it."
                       : "Is the file cut short? A missing value still needs its cell, empty or NA.");
  }

  /// 1,234 among 2.5 and 3.1 may be a slip of the decimal mark.
  void refuse_if_ambiguous(int column) {
    if (!shows(column, kAmbiguous) || shows(column, kGrouped) || shows(column, kWords)) return;
    if (grid_.labels[column] || options_.decimal == decimal_) return;
    if (std::ranges::none_of(numbers(column), [](double x) { return x > std::floor(x); })) return;
    for (int row = 0; row < rows_; ++row) {
      const Texts cells = cells_of(row);
      const auto number = column < count(cells) ? read_number(cells[column], decimal_) : std::nullopt;
      if (number && number->ambiguous) refuse_ambiguous_number(grid_, row, cells[column]);
    }
  }

  bool is_text(int column) {
    if (grid_.labels[column] || shows(column, kWords)) return true;
    return shows(column, kCodes) &&
           std::ranges::none_of(numbers(column), [](double x) { return x > std::floor(x) || x < 0; });
  }

  void read_texts() {
    std::vector<Texts*> texts(width_);
    std::vector<int> chosen;
    for (int j = 0; j < width_; ++j) {
      if (is_text(j)) chosen.push_back(j);
    }
    if (chosen.empty()) return;
    require_memory(static_cast<double>(rows_) * count(chosen) * sizeof(std::string), grid_.source);
    for (const int j : chosen) texts[j] = &table_.columns[j].values.emplace<Texts>(rows_);
    for (int row = 0; row < rows_; ++row) {
      Cursor cursor(grid_.rows[row], grid_.separator);
      for (int j = 0; j <= chosen.back() && (j == 0 || !cursor.record_ended()); ++j) {
        const Cell cell = cursor.next();
        if (texts[j]) (*texts[j])[row] = remove_formula_guard(trim(cell.text));
      }
    }
    for (const int j : chosen) {
      if (!grid_.labels[j]) write_numbers_plainly(*texts[j]);
    }
  }

  /// The core knows only plain numbers. This lets it name the cell that is really at fault, and read a
  /// table with variables in rows where one row is text.
  void write_numbers_plainly(Texts& cells) const {
    constexpr int kLooked = 100;
    const std::span<const std::string> first = std::span(cells).first(std::min(rows_, kLooked));
    if (2 * std::ranges::count_if(first, is_number) < count(first)) return;
    for (std::string& cell : cells) {
      const auto number = read_number(cell, decimal_);
      if (number && !std::isnan(number->value) && parse_number(cell) != number->value)
        cell = number_text(number->value);
    }
  }

  const Grid& grid_;
  const ReadOptions& options_;
  int width_;
  int rows_;
  char decimal_;
  std::vector<std::atomic<std::uint8_t>> traits_;
  Table table_;
};

/// Left by separators at the ends of lines, or by empty columns of a spreadsheet.
bool is_padding(const Column& column) {
  if (!column.name.empty()) return false;
  if (const auto* texts = std::get_if<Texts>(&column.values))
    return std::ranges::all_of(*texts, &std::string::empty);
  return std::ranges::all_of(std::get<Numbers>(column.values), [](double x) { return std::isnan(x); });
}

}  // namespace

Table read_columns(const Grid& grid, const ReadOptions& options) {
  Table table = ColumnReader(grid, options).read();
  std::erase_if(table.columns, is_padding);
  return table;
}

}  // namespace deltadag::cli
