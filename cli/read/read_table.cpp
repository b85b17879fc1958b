#include "read/read_table.hpp"

#include "deltadag/input/text.hpp"
#include "store/csv.hpp"
#include "store/files.hpp"

namespace deltadag::cli {

Table read_table(const std::string& path, const ReadOptions& options) {
  return from_csv(read_file(path), path, options.text_columns);
}

Table read_graph_table(const std::string& path) {
  ReadOptions options;
  options.text_columns = {"from", "to", "state", "group"};
  return read_table(path, options);
}

std::vector<Texts> read_name_lines(const std::string& path, const ReadOptions& /*options*/) {
  std::vector<Texts> lines;
  for (const std::string& line : split_list(read_file(path), "\n")) lines.push_back(split_list(line));
  return lines;
}

SheetPath split_sheet(const std::string& path) { return {path, {}}; }

}  // namespace deltadag::cli
