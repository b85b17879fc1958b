#include <fmt/format.h>

#include <memory>
#include <optional>

#include "commands.hpp"
#include "deltadag/fit/fit.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/fit/stages.hpp"
#include "fit_arguments.hpp"
#include "result_output.hpp"
#include "shard/packing.hpp"
#include "shard/shard_file.hpp"
#include "store/result_folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct FitRequest {
  InputPaths paths;
  FitOptions options;
  ResultOutput output;
  std::optional<Shard> shard;
};

LoadedInput load_and_warn(const FitRequest& request) {
  LoadedInput loaded = load_input(request.paths, request.options);
  // At once, since they may explain an error further on.
  print_warnings(loaded.notes);
  return loaded;
}

void run_fit(const FitRequest& request) {
  check_result_folder(request.output.path, request.output.force);
  const Host host = terminal_host();
  LoadedInput loaded = load_and_warn(request);
  deliver(fit(std::move(loaded.input), request.options, host), std::move(loaded.records), loaded.notes,
          request.output);
}

void run_shard(const FitRequest& request, Shard shard) {
  const FitOptions& options = request.options;
  check_shard_path(request.output.path, request.output.force);
  const Host host = terminal_host();
  LoadedInput loaded = load_and_warn(request);
  ShardFile file{shard, fingerprints_of(loaded.input), {}, {}, {}};
  file.run.options = options;
  file.run.inputs = std::move(loaded.records);
  file.run.notes = std::move(loaded.notes);

  Workers workers(options.threads, host);
  Problem problem = pose_problem(std::move(loaded.input), options, host, workers);
  print_warnings(problem.study.notes);
  const Parts& parts = file.parts = compute_parts(problem, options, shard, workers);
  clear_progress();
  if (parts.estimates.empty() && parts.permutations.empty() && parts.resamples.empty())
    print_message("warning", "This shard had no work: the fit does not split so far. merge still needs it.");
  if (shard.index == 0) file.problem = std::move(problem);
  {
    const DeferredSignals signals;
    save_shard(file, request.output.path, request.output.force);
  }
  fmt::print("Saved shard {}/{} in {}\n", shard.index + 1, shard.count, request.output.path);
}

}  // namespace

Command fit_command() {
  const auto request = std::make_shared<FitRequest>();
  Command command("fit", "Learn the graph of each group, and what differs");
  add_output_arguments(command, request->output);
  add_data_arguments(command, request->paths, request->options);
  add_knowledge_arguments(command, request->paths);
  for (const char* section : {"Model", "Calls", "Running"}) add_settings(command, section, request->options);
  command.option(
      "--shard", [request](const std::string& text) { request->shard = parse_shard(text); }, "I/N",
      "Do the Ith of N parts of the work, for merge; --out is then a file");
  command.footer =
      "Examples:\n"
      "  deltadag fit data.csv --group condition --out result\n"
      "  deltadag fit control.csv treated.csv --order order.txt --out result\n"
      "  deltadag fit counts.tsv.gz --transpose --samples sheet.xlsx --group status \\\n"
      "      --transform log1p --top 500 --out result";
  command.run = [request] {
    validate(request->options);
    request->shard ? run_shard(*request, *request->shard) : run_fit(*request);
  };
  return command;
}

}  // namespace deltadag::cli
