#include "read/read_table.hpp"

#include <algorithm>
#include <filesystem>

#include "deltadag/base/error.hpp"
#include "deltadag/input/text.hpp"
#include "read/bytes.hpp"
#include "read/columns.hpp"
#include "read/encoding.hpp"
#include "read/glance.hpp"
#include "read/graph_forms.hpp"
#include "read/grid.hpp"
#include "read/xlsx.hpp"
#include "store/csv.hpp"

namespace deltadag::cli {
namespace {

struct Document {
  std::string text;
  char separator;  ///< 0 where the text must show it.
};

Document open_document(Content content, const ReadOptions& options) {
  if (options.checksum) *options.checksum = checksum_of(content.bytes);
  if (is_zip(content.bytes))
    return {sheet_as_csv(content.bytes, content.sheet, content.source, options.notes), ','};
  if (!content.sheet.empty()) throw InputError("{}: only an xlsx workbook has sheets.", content.source);
  return {decode_text(std::move(content.bytes), options.encoding, content.source), '\0'};
}

Table table_of(const Document& document, const ReadOptions& options, const std::string& source) {
  return read_columns(find_grid(document.text, document.separator, options, source), options);
}

Content content_of(const std::string& path) {
  const SheetPath place = split_sheet(path);
  return {read_bytes(place.path), path == "-" ? "standard input" : path, place.sheet};
}

}  // namespace

Table parse_table(Content content, const ReadOptions& options) {
  const std::string source = content.source;
  return table_of(open_document(std::move(content), options), options, source);
}

Table parse_graph_table(Content content, ReadOptions options) {
  options.text_columns = {"from", "to", "state", "group"};
  const std::string source = content.source;
  const Document document = open_document(std::move(content), options);
  if (is_tetrad_graph(document.text)) return tetrad_as_edges(document.text, source);
  const Table table = table_of(document, options, source);
  return is_adjacency_matrix(table) ? adjacency_as_edges(table) : table;
}

std::vector<Texts> parse_name_lines(Content content, const ReadOptions& options) {
  const std::string source = content.source;
  const Document document = open_document(std::move(content), options);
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
    Texts names = starts_like_comment(line) ? Texts() : split_list(line, ",\t");
    for (std::string& name : names) name = std::string(remove_formula_guard(name));
    if (line.find_first_not_of("; ") != std::string_view::npos && !names.empty())
      lines.push_back(std::move(names));
  }
  if (lines.empty()) throw InputError("{} has no names.", source);
  return lines;
}

Table read_table(const std::string& path, const ReadOptions& options) {
  return parse_table(content_of(path), options);
}

Table read_graph_table(const std::string& path, ReadOptions options) {
  return parse_graph_table(content_of(path), std::move(options));
}

std::vector<Texts> read_name_lines(const std::string& path, const ReadOptions& options) {
  return parse_name_lines(content_of(path), options);
}

SheetPath split_sheet(const std::string& path) {
  std::error_code absent;
  if (std::filesystem::exists(path, absent)) return {path, {}};
  for (std::size_t mark = path.find('#'); mark != std::string::npos; mark = path.find('#', mark + 1)) {
    if (std::filesystem::is_regular_file(path.substr(0, mark), absent))
      return {path.substr(0, mark), path.substr(mark + 1)};
  }
  return {path, {}};
}

}  // namespace deltadag::cli
