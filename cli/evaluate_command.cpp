#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "commands.hpp"
#include "deltadag/simulate/evaluate.hpp"
#include "saved_graphs.hpp"
#include "setting_arguments.hpp"
#include "store/csv.hpp"
#include "store/folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct EvaluateRequest {
  EvaluateOptions options;
  std::string estimate;
  std::string truth;
  std::string out;
  bool force = false;
};

void run_evaluate(const EvaluateRequest& request) {
  if (!request.out.empty()) check_folder(request.out, "scores.csv", request.force);
  EvaluateInput input;
  input.estimate = read_graph(request.estimate);
  if (std::filesystem::exists(std::filesystem::path(request.estimate) / "edges.csv")) {
    input.graphs = std::exchange(input.estimate, read_saved_table(request.estimate, "edges.csv"));
  }
  input.truth = read_graph(request.truth);
  input.variables = saved_variables(request.estimate);
  input.true_variables = saved_variables(request.truth);

  const Evaluation result = evaluate(input, request.options);
  if (!request.out.empty()) {
    const DeferredSignals signals;
    write_folder(request.out,
                 {{"curves.csv", to_csv(result.curves)},
                  {"distances.csv", to_csv(result.distances)},
                  {"scores.csv", to_csv(result.scores)}},
                 request.force, DeferredSignals::pending);
  }
  fmt::print("{}", result.summary);
}

}  // namespace

Command evaluate_command() {
  const auto request = std::make_shared<EvaluateRequest>();
  Command command("evaluate", "Score a result against the true graphs");
  command.positional("ESTIMATE", &request->estimate,
                     "A result's folder, a graph table, or a table from,to,p_edge");
  command.positional("TRUTH", &request->truth, "A simulation's folder, or a graph table");
  command.option("--out", &request->out, "DIR", "Also write scores.csv, curves.csv and distances.csv");
  command.flag("--force", &request->force, "Replace an earlier evaluation in DIR");
  add_settings(command, "Options", request->options);
  command.footer =
      "Pairs that a result does not list count as 0: for a full ROC curve, fit with --min-probability 0.";
  command.run = [request] { run_evaluate(*request); };
  return command;
}

}  // namespace deltadag::cli
