#include "read/glance.hpp"

#include <algorithm>
#include <map>

#include "deltadag/base/matrix.hpp"
#include "deltadag/input/limits.hpp"
#include "read/numbers.hpp"

namespace deltadag::cli {
namespace {

/// In the order that settles a tie. A space is any run of spaces and tabs.
constexpr std::string_view kSeparators = "\t;,| ";
/// Spaces split titles and names by accident, so they must fit clearly better.
constexpr double kSpaceHandicap = 0.25;

constexpr int kMostRecords = 200;
constexpr std::size_t kEnoughBytes = 1 << 13;
constexpr int kCellsJudged = 50;

/// What a cell looks like that was split at the wrong character: "1;2", "5 17", or with a quote inside.
bool is_torn(std::string_view cell) {
  if (cell.find_first_of("\t;,\"") != std::string_view::npos) return !is_number(cell);
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const std::size_t space = cell.find(' ');
  return space != std::string_view::npos && is_digit(cell.front()) && is_digit(cell.back()) &&
         !is_number(cell);
}

double torn_share(const Record& record, char separator) {
  Cursor cursor(record.text, separator);
  const int judged = std::min(record.width(), kCellsJudged);
  int torn = 0;
  for (int j = 0; j < judged; ++j) {
    const Cell cell = cursor.next();
    torn += !cell.quoted && is_torn(cell.text);
  }
  return static_cast<double>(torn) / judged;
}

/// The top has given way to the table itself.
bool has_settled(const std::vector<Record>& records) {
  return records.size() >= 4 && std::all_of(records.end() - 3, records.end(), [&](const Record& record) {
           return record.width() == records.back().width();
         });
}

Glance glance_with(std::string_view text, char separator) {
  Glance glance{separator, {}, {}, 0};
  std::size_t bytes = 0;
  while (!text.empty() && count(glance.records) < kMostRecords) {
    if (starts_like_comment(text)) {
      const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
      if (glance.records.empty()) glance.last_comment = line;
      text.remove_prefix(line.size());
      continue;
    }
    Cursor cursor(text, separator);
    Record record = read_record(cursor);
    text.remove_prefix(record.text.size());
    if (record.filled == 0) continue;
    for (const std::string& cell : record.cells) bytes += cell.size();
    glance.records.push_back(std::move(record));
    if (bytes > kEnoughBytes &&
        (has_settled(glance.records) || (bytes > 64 * kEnoughBytes && count(glance.records) > 8)))
      break;
  }
  std::map<int, int> cells_at_width;
  for (const Record& record : glance.records) cells_at_width[record.width()] += record.filled;
  for (const auto& [width, cells] : cells_at_width) {
    if (glance.width == 0 || cells >= cells_at_width[glance.width]) glance.width = width;
  }
  return glance;
}

/// The share of the text that lies in records of one width, less the share of their cells that look torn.
double fit_of(const Glance& glance) {
  if (glance.width < 2) return -1;
  double all = 0;
  double fitting = 0;
  for (const Record& record : glance.records) {
    const auto bytes = static_cast<double>(record.text.size());
    const bool short_header = &record == glance.records.data() && record.width() == glance.width - 1;
    all += bytes;
    if (record.width() == glance.width || short_header)
      fitting += bytes * (1 - torn_share(record, glance.separator));
  }
  return fitting / all - (glance.separator == ' ' ? kSpaceHandicap : 0);
}

}  // namespace

Record read_record(Cursor& cursor) {
  Record record;
  const char* start = cursor.position();
  do {
    const std::string& cell = record.cells.emplace_back(cursor.next().text);
    record.filled += !cell.empty();
    if (!cell.empty()) record.extent = record.width();
  } while (!cursor.record_ended() && record.width() <= kMaxColumns);
  if (!cursor.record_ended()) cursor.skip_record();
  record.text = {start, static_cast<std::size_t>(cursor.position() - start)};
  return record;
}

bool starts_like_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('!') || line.starts_with("```") ||
         line.starts_with("sep=");
}

Glance glance_at(std::string_view text, char separator) {
  if (separator != '\0') return glance_with(text, separator);
  Glance best;
  double best_fit = -2;
  for (const char candidate : kSeparators) {
    Glance glance = glance_with(text, candidate);
    const double fit = fit_of(glance);
    if (fit <= best_fit) continue;
    best = std::move(glance);
    best_fit = fit;
    if (fit == 1) break;
  }
  return best;
}

}  // namespace deltadag::cli
