#include "read/header.hpp"

#include <algorithm>
#include <span>
#include <unordered_set>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/column_kinds.hpp"
#include "deltadag/input/limits.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"
#include "read/numbers.hpp"
#include "store/csv.hpp"

namespace deltadag::cli {
namespace {

using Records = std::span<const Record>;

constexpr int kCellsSeen = 200;

std::span<const std::string> first_cells(const Record& record) {
  return std::span(record.cells).first(std::min(record.width(), kCellsSeen));
}

int numbers_in(const Record& record) {
  return static_cast<int>(std::ranges::count_if(first_cells(record), is_number));
}

bool is_fraction(std::string_view cell) {
  return cell.find_first_of(".,") != std::string_view::npos && is_number(cell);
}

int different_cells(const Record& record) {
  return count(std::unordered_set<std::string_view>(record.cells.begin(), record.cells.end()));
}

class HeaderFinder {
 public:
  HeaderFinder(const Glance& glance, const ReadOptions& options) : glance_(glance) {
    for (const std::string& name : options.text_columns) expected_.insert(fold(name));
    for (const std::string& name : options.expected_columns) expected_.insert(fold(name));
    std::vector<int> extents;
    for (const Record& record : glance.records) {
      if (record.width() == glance.width) extents.push_back(record.extent);
    }
    std::ranges::sort(extents);
    usual_extent_ = extents[extents.size() / 2];
  }

  /// The first record that spans the table, unless the next one is plainly the header.
  int choose() const {
    const Records records = glance_.records;
    int chosen = static_cast<int>(std::ranges::find_if(records, [&](const Record& r) { return spans(r); }) -
                                  records.begin());
    if (chosen == count(records)) return 0;
    for (int next = chosen + 1; next < count(records) && next <= chosen + 2; ++next) {
      if (spans(records[next]) && is_better(records.subspan(next), records[chosen])) chosen = next;
    }
    return chosen;
  }

  /// numpy and many genomics tools write the header as a comment.
  bool comment_is_header(const Record& comment, const Record& first) const {
    if (comment.width() != glance_.width || expected_in(first) > 0) return false;
    return expected_in(comment) > 0 || (numbers_in(comment) == 0 && !has_names(glance_.records));
  }

  /// Whether the first of these records could name the columns. Numbers can, such as gene IDs or
  /// wavelengths, but only where the record does not look like those below it.
  bool has_names(Records records) const {
    const Record& header = records.front();
    if (records.size() < 2 || expected_in(header) > 0) return true;
    const int numbers = numbers_in(header);
    if (numbers == 0 || 2 * numbers <= numbers_in(records[1]) || header.width() < glance_.width) return true;
    if (is_id_name(header.cells.front()) || names_features(header.cells.front())) return true;
    if (different_cells(header) < header.width()) return false;
    if (header.width() >= kLongRun && ascends(header) && !ascends(records[1])) return true;
    const auto has_fraction = [](const Record& record) {
      return std::ranges::any_of(first_cells(record), is_fraction);
    };
    return !has_fraction(header) && std::ranges::all_of(records.subspan(1), has_fraction);
  }

 private:
  static constexpr int kLongRun = 6;

  static bool ascends(const Record& record) {
    Numbers values;
    for (const std::string& cell : first_cells(record)) {
      if (const auto value = parse_number(cell)) values.push_back(*value);
    }
    return count(values) + 1 >= kLongRun && std::ranges::is_sorted(values);
  }

  int expected_in(const Record& record) const {
    if (expected_.empty()) return 0;
    return static_cast<int>(std::ranges::count_if(
        record.cells, [&](const std::string& cell) { return expected_.contains(fold(cell)); }));
  }

  bool spans(const Record& record) const {
    if (record.width() < glance_.width - 1 && record.extent < usual_extent_) return false;
    return 2 * (record.filled + record.cells.front().empty()) > usual_extent_ || expected_in(record) > 0;
  }

  /// A row of group labels repeats itself, and so is no header.
  bool is_better(Records rest, const Record& current) const {
    const Record& next = rest.front();
    if (next.filled < current.filled || 2 * different_cells(next) <= next.filled + 2 * (next.filled > 3))
      return false;
    if (expected_in(next) != expected_in(current)) return expected_in(next) > expected_in(current);
    const bool has_gaps = std::ranges::any_of(first_cells(next).subspan(1), is_missing_number);
    return current.filled + 1 <= next.filled && !current.cells.front().empty() && !has_gaps &&
           numbers_in(next) == 0 && rest.size() > 1 && numbers_in(rest[1]) > 0;
  }

  const Glance& glance_;
  std::unordered_set<std::string> expected_;
  int usual_extent_ = 0;
};

Record comment_as_record(const Glance& glance) {
  if (!glance.last_comment.starts_with('#')) return {};
  Cursor cursor(glance.last_comment.substr(1), glance.separator);
  return read_record(cursor);
}

/// Rows that merely end in a separator are not one longer than their header.
bool lacks_first_name(const Record& header, Records rows, int width) {
  return header.width() == width - 1 &&
         std::ranges::any_of(rows, [&](const Record& row) { return row.extent == width; });
}

}  // namespace

HeaderLine find_header(const Glance& glance, const ReadOptions& options, const std::string& source) {
  if (glance.records.empty()) throw InputError("{} is empty.", source);
  const HeaderFinder finder(glance, options);
  const Records records = glance.records;
  const Record comment = comment_as_record(glance);
  const bool commented = finder.comment_is_header(comment, records.front());
  const int place = commented ? 0 : finder.choose();
  const Record& header = commented ? comment : records[place];
  const Records rows = records.subspan(commented ? 0 : place + 1);
  if (header.width() > kMaxColumns)
    throw InputError("{} has more than {} columns, the limit.", source, kMaxColumns);
  if (!commented && !finder.has_names(records.subspan(place))) {
    throw InputError(
        "{} seems to have no header: its first row is {}. Put a line of column names above it. If those "
        "numbers are the names, start the table with a column named 'sample'.",
        source, quote(trim(header.text)));
  }

  HeaderLine found{header.text, {}, {}};
  if (lacks_first_name(header, rows, glance.width)) {
    if (std::ranges::count_if(rows, [](const Record& row) { return is_fraction(row.cells.front()); }) >
        count(rows) / 2) {
      throw InputError("{} has {} names in its header, but {} cells in a row. Add the missing name.", source,
                       header.width(), glance.width);
    }
    found.names.emplace_back();
  }
  for (const std::string& cell : header.cells) found.names.emplace_back(remove_formula_guard(trim(cell)));
  while (count(found.names) > glance.width && found.names.back().empty()) found.names.pop_back();
  for (const Record& above : records.first(place)) found.skipped.push_back(quote(trim(above.text)));
  return found;
}

}  // namespace deltadag::cli
