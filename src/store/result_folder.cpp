#include "store/result_folder.hpp"

#include "deltadag/base/error.hpp"
#include "deltadag/fit/run_json.hpp"
#include "store/csv.hpp"
#include "store/files.hpp"

namespace deltadag {
namespace {

constexpr const char* kRunFile = "run.json";

std::string file_name(const ResultTable& table) { return std::string(table.name) + ".csv"; }

}  // namespace

void check_result_folder(const std::filesystem::path& dir, bool force) { check_folder(dir, kRunFile, force); }

void save_result(const Result& result, const std::filesystem::path& dir, bool force, FolderFiles extra_files,
                 const std::function<bool()>& interrupted) {
  FolderFiles files = std::move(extra_files);
  for (const ResultTable& file : kResultTables) {
    const Table& table = result.*file.table;
    if (!table.columns.empty())
      files.emplace_back(file_name(file), to_csv(table, result.run.options.threads));
    if (interrupted && interrupted()) throw Interrupted();
  }
  files.emplace_back(kRunFile, run_to_json(result.run));
  write_folder(dir, files, force, interrupted);
}

Result load_result(const std::filesystem::path& dir) {
  if (!std::filesystem::exists(dir / kRunFile)) {
    throw InputError("{} is no result of deltadag fit: it has no {}.", dir.string(), kRunFile);
  }
  // Named, since a column without rows or with only empty cells does not show its type.
  const Texts text_columns{"from",     "to",    "call",  "differs_as", "testable",
                           "variable", "state", "group", "essential",  "sample"};
  Result result;
  result.run = run_from_json(read_file(dir / kRunFile), (dir / kRunFile).string());
  for (const ResultTable& file : kResultTables) {
    const std::filesystem::path path = dir / file_name(file);
    if (file.table != &Result::edges && !std::filesystem::exists(path)) continue;
    result.*file.table = from_csv(read_file(path), path.string(), text_columns);
  }
  return result;
}

}  // namespace deltadag
