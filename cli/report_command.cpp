#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "commands.hpp"
#include "deltadag/report/revise.hpp"
#include "deltadag/report/summary.hpp"
#include "store/report_folder.hpp"
#include "store/result_folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

struct ReportRequest {
  std::string dir;
  Revision revision;
  std::string out;
  bool force = false;
};

/// How the saved tables will differ from the revised result.
Texts differences_after(const Revision& revision, const Result& saved) {
  Texts differences;
  if (revision.fdr && *revision.fdr != saved.run.options.fdr) {
    differences.push_back(fmt::format("edges.csv keeps its calls at --fdr {}.", saved.run.options.fdr));
  }
  if (revision.no_values && saved.points.rows() > 0)
    differences.emplace_back("points.csv still holds data values.");
  return differences;
}

void run_report(const ReportRequest& request) {
  const bool in_place = request.out.empty();
  if (!in_place) check_result_folder(request.out, request.force);
  Result result = load_result(request.dir);
  const Texts differences = differences_after(request.revision, result);
  revise(result, request.revision);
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
  const auto set_fdr = [request](const std::string& word) { request->revision.set_fdr(word); };
  Command command("report", "Rebuild the report, figures and exports of a saved result");
  command.positional("DIR", &request->dir, "The folder that fit wrote");
  command.option("--fdr", set_fdr, "Q", "Call the edges at this false discovery rate, not the fit's");
  command.flag("--no-values", &request->revision.no_values,
               "Leave out the scatter plots, which hold data values");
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
