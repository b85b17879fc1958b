#include <fmt/format.h>

#include <memory>

#include "commands.hpp"
#include "deltadag/fit/fit.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/report/summary.hpp"
#include "fit_arguments.hpp"
#include "store/report_folder.hpp"
#include "store/result_folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct FitRequest {
  InputPaths paths;
  FitOptions options;
  std::string out;
  bool force = false;
  bool no_report = false;
};

void run_fit(const FitRequest& request) {
  validate(request.options);
  check_result_folder(request.out, request.force);
  const Host host = terminal_host();
  LoadedInput loaded = load_input(request.paths, request.options);
  // At once, since they may explain an error further on.
  print_warnings(loaded.notes);

  Result result = fit(std::move(loaded.input), request.options, host);
  clear_progress();
  print_warnings(result.run.notes);
  result.run.inputs = std::move(loaded.records);
  result.run.notes.insert(result.run.notes.begin(), loaded.notes.begin(), loaded.notes.end());

  FolderFiles report = request.no_report ? FolderFiles() : report_folder_files(result);
  {
    const DeferredSignals signals;
    save_result(result, request.out, request.force, std::move(report), DeferredSignals::pending);
  }
  std::erase_if(result.run.notes, [](const Note& note) { return note.warning; });  // Already shown.
  fmt::print("{}\nSaved in {}\n", summary_text(result), request.out);
}

}  // namespace

Command fit_command() {
  const auto request = std::make_shared<FitRequest>();
  Command command("fit", "Learn the graph of each group, and what differs");
  command.option("--out", &request->out, "DIR", "The folder for the result").required();
  command.flag("--force", &request->force, "Replace an earlier result in DIR");
  command.flag("--no-report", &request->no_report, "Write the tables and run.json only");
  add_data_arguments(command, request->paths, request->options);
  add_knowledge_arguments(command, request->paths);
  for (const char* section : {"Model", "Calls", "Running"}) add_settings(command, section, request->options);
  command.footer =
      "Examples:\n"
      "  deltadag fit data.csv --group condition --out result\n"
      "  deltadag fit control.csv treated.csv --order order.txt --out result\n"
      "  deltadag fit counts.tsv.gz --transpose --samples sheet.xlsx --group status \\\n"
      "      --transform log1p --top 500 --out result";
  command.run = [request] { run_fit(*request); };
  return command;
}

}  // namespace deltadag::cli
