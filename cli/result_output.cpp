#include "result_output.hpp"

#include <fmt/format.h>

#include "deltadag/report/summary.hpp"
#include "store/report_folder.hpp"
#include "store/result_folder.hpp"
#include "terminal.hpp"

namespace deltadag::cli {

void add_output_arguments(Command& command, ResultOutput& output) {
  command.option("--out", &output.path, "DIR", "The folder for the result").required();
  command.flag("--force", &output.force, "Replace an earlier result in DIR");
  command.flag("--no-report", &output.no_report, "Write the tables and run.json only");
}

void deliver(Result result, std::vector<InputRecord> inputs, const Notes& reading_notes,
             const ResultOutput& output) {
  clear_progress();
  print_warnings(result.run.notes);
  result.run.inputs = std::move(inputs);
  result.run.notes.insert(result.run.notes.begin(), reading_notes.begin(), reading_notes.end());

  FolderFiles report = output.no_report ? FolderFiles() : report_folder_files(result);
  {
    const DeferredSignals signals;
    save_result(result, output.path, output.force, std::move(report), DeferredSignals::pending);
  }
  std::erase_if(result.run.notes, [](const Note& note) { return note.warning; });  // Already shown.
  fmt::print("{}\nSaved in {}\n", summary_text(result), output.path);
}

}  // namespace deltadag::cli
