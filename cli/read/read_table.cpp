#include "read/read_table.hpp"

#include "deltadag/input/graph_forms.hpp"
#include "read/columns.hpp"
#include "read/document.hpp"
#include "read/grid.hpp"

namespace deltadag::cli {

Table parse_table(const Document& document, const ReadOptions& options) {
  return read_columns(find_grid(document.text, document.separator, options, document.source), options);
}

Table parse_graph_table(const Document& document, ReadOptions options) {
  if (is_tetrad_graph(document.text)) return tetrad_as_edges(document.text, document.source);
  options.text_columns = {"from", "to", "state", "group"};
  const Table table = parse_table(document, options);
  return is_adjacency_matrix(table) ? adjacency_as_edges(table) : table;
}

Table read_table(const std::string& path, const ReadOptions& options) {
  return parse_table(read_document(path, options), options);
}

Table read_graph_table(const std::string& path, const ReadOptions& options) {
  return parse_graph_table(read_document(path, options), options);
}

}  // namespace deltadag::cli
