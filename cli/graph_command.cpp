#include <fmt/format.h>

#include <memory>

#include "commands.hpp"
#include "deltadag/base/error.hpp"
#include "deltadag/graph/query.hpp"
#include "saved_graphs.hpp"
#include "setting_arguments.hpp"
#include "store/csv.hpp"

namespace deltadag::cli {
namespace {

struct GraphRequest {
  GraphOptions options;
  Texts paths;
};

void run_graph(const GraphRequest& request) {
  const Texts& paths = request.paths;
  if (paths.size() > 2) throw InputError("graph takes one graph, or two for 'equivalent'.");
  GraphInput input{read_graph(paths.front()), std::nullopt, saved_variables(paths.front())};
  if (paths.size() == 2) input.other = read_graph(paths.back());
  fmt::print("{}", to_csv(query_graph(input, request.options)));
}

}  // namespace

Command graph_command() {
  const auto request = std::make_shared<GraphRequest>();
  Command command("graph", "Essential and moral graphs, d-separation, equivalence, decomposability");
  const auto choose = [request](const std::string& word) { set_option(request->options, "question", word); };
  command.positional("QUESTION", choose, "essential, moral, separated, equivalent or decomposable");
  command.positional("GRAPH", &request->paths,
                     "A table from,to, or the folder of a result; two for 'equivalent'");
  add_settings(command, "Options", request->options);
  command.footer =
      "Examples:\n"
      "  deltadag graph essential network.csv\n"
      "  deltadag graph separated result --from RAF --to ERK --given MEK\n"
      "  deltadag graph equivalent a.csv b.csv";
  command.run = [request] { run_graph(*request); };
  return command;
}

}  // namespace deltadag::cli
