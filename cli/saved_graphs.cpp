#include "saved_graphs.hpp"

#include <filesystem>

#include "deltadag/base/error.hpp"
#include "read/read_table.hpp"
#include "store/csv.hpp"
#include "store/files.hpp"

namespace deltadag::cli {

Table read_saved_table(const std::string& folder, const std::string& name) {
  const std::filesystem::path path = std::filesystem::path(folder) / name;
  return from_csv(read_file(path), path.string(), {"variable", "group", "from", "to", "state", "call"});
}

Table read_graph(const std::string& path) {
  if (!std::filesystem::is_directory(path)) return read_graph_table(path);
  for (const char* name : {"truth.csv", "graphs.csv"}) {
    if (std::filesystem::exists(std::filesystem::path(path) / name)) return read_saved_table(path, name);
  }
  throw InputError("{} is not the folder of a result or a simulation. Give one, or a table of edges.", path);
}

Texts saved_variables(const std::string& path) {
  return std::filesystem::is_directory(path) ? read_saved_table(path, "nodes.csv").texts("variable")
                                             : Texts{};
}

}  // namespace deltadag::cli
