#include <fmt/format.h>

#include <memory>

#include "commands.hpp"
#include "deltadag/base/error.hpp"
#include "deltadag/published/compare.hpp"
#include "fit_arguments.hpp"
#include "saved_graphs.hpp"
#include "store/csv.hpp"
#include "store/files.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct CompareRequest {
  InputPaths paths;  ///< `data` ends with the two models.
  CompareOptions options;
  std::string out;
  bool force = false;
};

void run_compare(CompareRequest request) {
  Texts& files = request.paths.data;
  if (files.size() < 3) throw InputError("compare needs the data and two models: deltadag compare DATA A B.");
  const Table a = read_graph(files[files.size() - 2]);
  const Table b = read_graph(files.back());
  files.resize(files.size() - 2);
  LoadedInput loaded = load_input(request.paths, request.options.data);

  const Comparison result = compare(std::move(loaded.input), a, b, request.options, terminal_host());
  clear_progress();
  if (!request.out.empty()) write_file(request.out, to_csv(result.nodes), request.force);
  print_warnings(loaded.notes);
  print_warnings(result.notes);
  fmt::print("{}", result.summary);
}

}  // namespace

Command compare_command() {
  const auto request = std::make_shared<CompareRequest>();
  Command command("compare", "The exact Bayes factor of two given models, node by node");
  command.option("--out", &request->out, "FILE", "Also write the table, with every digit");
  command.flag("--force", &request->force, "Replace FILE");
  add_data_arguments(command, request->paths, request->options.data);
  for (Argument& argument : command.arguments) {
    if (argument.name == "DATA")
      argument.help = "The data, as for fit; then the models A and B, as graph tables";
  }
  add_settings(command, "Bayes factor", request->options);
  command.footer =
      "A model is a table from,to; with two groups add a state: 1 1 (shared), 1 2 (changed), 1 - or - 1.\n\n"
      "Example:\n"
      "  deltadag compare data.csv a.csv b.csv --group condition";
  command.run = [request] { run_compare(*request); };
  return command;
}

}  // namespace deltadag::cli
