#include <fmt/format.h>

#include <memory>

#include "commands.hpp"
#include "deltadag/simulate/simulate.hpp"
#include "read/read_table.hpp"
#include "saved_graphs.hpp"
#include "setting_arguments.hpp"
#include "store/csv.hpp"
#include "store/folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct SimulateRequest {
  SimulateOptions options;
  std::string network;
  std::string noise;
  std::string out;
  bool force = false;
};

/// A name a line, quoted as in a table.
std::string order_text(Texts order) {
  const std::string text = to_csv({{}, {{"order", std::move(order)}}, {}});
  return text.substr(text.find('\n') + 1);
}

void run_simulate(const SimulateRequest& request) {
  check_folder(request.out, "truth.csv", request.force);
  SimulateInput input;
  if (!request.network.empty()) input.network = read_graph(request.network);
  if (!request.noise.empty()) {
    ReadOptions reading;
    reading.names_in_first_column = true;
    input.noise = read_table(request.noise, reading);
  }
  Simulation result = simulate(input, request.options, terminal_host());
  clear_progress();

  FolderFiles files;
  files.emplace_back("data.csv", to_csv(result.data));
  files.emplace_back("order.txt", order_text(std::move(result.order)));
  files.emplace_back("nodes.csv", to_csv(result.nodes));
  files.emplace_back("truth.csv", to_csv(result.truth));
  {
    const DeferredSignals signals;
    write_folder(request.out, files, request.force, DeferredSignals::pending);
  }
  print_warnings(result.notes);
  fmt::print("{}Saved in {}\n", result.summary, request.out);
}

}  // namespace

Command simulate_command() {
  const auto request = std::make_shared<SimulateRequest>();
  Command command("simulate", "Make graphs, and data from them");
  command.option("--out", &request->out, "DIR", "The folder for data.csv, truth.csv, nodes.csv and order.txt")
      .required();
  command.flag("--force", &request->force, "Replace an earlier simulation in DIR");
  for (const char* section : {"Data", "A random network"}) add_settings(command, section, request->options);
  command.section = "A given network";
  command.option("--network", &request->network, "FILE", "from,to, and slope or slope_<group>");
  command.option("--noise", &request->noise, "FILE", "variable,noise,intercept; each may have _<group>");
  command.footer =
      "Examples:\n"
      "  deltadag simulate --nodes 50 --density 0.1 --shared 0.9 --rows 50 --out study\n"
      "  deltadag simulate --network network.csv --rows 200 --out study";
  command.run = [request] { run_simulate(*request); };
  return command;
}

}  // namespace deltadag::cli
