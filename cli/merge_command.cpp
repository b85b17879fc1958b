#include <algorithm>
#include <memory>

#include "commands.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/fit/stages.hpp"
#include "result_output.hpp"
#include "shard/join.hpp"
#include "store/result_folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct MergeRequest {
  Texts shards;
  ResultOutput output;
  int threads = FitOptions().threads;
};

void run_merge(const MergeRequest& request) {
  check_result_folder(request.output.path, request.output.force);
  ShardFile joined = join_shards(request.shards);
  FitOptions& options = joined.run.options;
  set_option(options, "threads", std::int64_t{request.threads});
  print_warnings(joined.run.notes);
  const Estimates& estimates = joined.parts.estimates;
  if (std::ranges::any_of(estimates, [](const auto& unit) { return !unit.second.identities.empty(); })) {
    print_message("warning",
                  "The shards found variables that are exact linear functions of others. merge now does the "
                  "whole fit again without them; to keep it split, leave them out with --variables.");
  }

  Workers workers(options.threads, terminal_host());
  deliver(conclude(std::move(joined.problem).value(), options, std::move(joined.parts), workers),
          std::move(joined.run.inputs), joined.run.notes, request.output);
}

}  // namespace

Command merge_command() {
  const auto request = std::make_shared<MergeRequest>();
  Command command("merge", "Join the shards of one fit");
  command.positional("SHARD", &request->shards, "Every file that fit --shard wrote, in any order");
  add_output_arguments(command, request->output);
  command.option("--threads", &request->threads, "N", "0 uses every core; never changes a result");
  command.footer =
      "Example:\n"
      "  deltadag fit data.csv --group condition --shard 1/2 --out shards/1.shard\n"
      "  deltadag fit data.csv --group condition --shard 2/2 --out shards/2.shard\n"
      "  deltadag merge shards/*.shard --out result";
  command.run = [request] { run_merge(*request); };
  return command;
}

}  // namespace deltadag::cli
