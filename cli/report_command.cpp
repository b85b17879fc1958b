#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <optional>

#include "commands.hpp"
#include "deltadag/base/error.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/report/summary.hpp"
#include "deltadag/tables/calls.hpp"
#include "store/report_folder.hpp"
#include "store/result_folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct ReportRequest {
  std::string dir;
  std::optional<double> fdr;
  bool no_values = false;
  std::string out;
  bool force = false;
};

/// Returns how the saved tables now differ from the result.
Texts revise(Result& result, const ReportRequest& request) {
  Texts differences;
  if (request.fdr && !result.run.calibrated) {
    throw InputError("{} was fitted by a method that gives no error rates. Leave out --fdr.", request.dir);
  }
  if (request.fdr && *request.fdr != result.run.options.fdr) {
    differences.push_back(fmt::format("edges.csv keeps its calls at --fdr {}.", result.run.options.fdr));
    assign_calls(result, *request.fdr);
  }
  if (request.no_values) {
    if (result.points.rows() > 0) differences.emplace_back("points.csv still holds data values.");
    result.points = {};
    result.run.options.no_values = true;
  }
  return differences;
}

void run_report(const ReportRequest& request) {
  const bool in_place = request.out.empty();
  if (!in_place) check_result_folder(request.out, request.force);
  Result result = load_result(request.dir);
  const Texts differences = revise(result, request);
  FolderFiles files = report_folder_files(result);
  {
    const DeferredSignals signals;
    if (in_place) {
      update_folder(request.dir, files);
    } else {
      save_result(result, request.out, request.force, std::move(files), DeferredSignals::pending);
    }
  }
  const std::filesystem::path folder = in_place ? request.dir : request.out;
  fmt::print("{}\nOpen {}\n", summary_text(result), (folder / "report.html").string());
  if (in_place && !differences.empty()) {
    print_message("note", fmt::format("{} For a copy whose tables match the report, add --out NEW.",
                                      fmt::join(differences, " ")));
  }
}

}  // namespace

Command report_command() {
  const auto request = std::make_shared<ReportRequest>();
  const auto set_fdr = [request](const std::string& word) {
    FitOptions checked;
    set_option(checked, "fdr", word);
    request->fdr = checked.fdr;
  };
  Command command("report", "Rebuild the report, figures and exports of a saved result");
  command.positional("DIR", &request->dir, "The folder that fit wrote");
  command.option("--fdr", set_fdr, "Q", "Call the edges at this false discovery rate, not the fit's");
  command.flag("--no-values", &request->no_values, "Leave out the scatter plots, which hold data values");
  command.option("--out", &request->out, "NEW",
                 "Leave DIR alone, and write a revised copy of the result here");
  command.flag("--force", &request->force, "Replace an earlier result in NEW");
  command.footer =
      "Examples:\n"
      "  deltadag report result --fdr 0.05\n"
      "  deltadag report result --no-values --out to_share";
  command.run = [request] { run_report(*request); };
  return command;
}

}  // namespace deltadag::cli
