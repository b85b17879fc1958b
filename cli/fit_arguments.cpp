#include "fit_arguments.hpp"

#include <algorithm>
#include <filesystem>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/input/frame.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"
#include "read/name_lists.hpp"
#include "read/spellings.hpp"

namespace deltadag::cli {
namespace fs = std::filesystem;
namespace {

struct DataFile {
  std::string group;
  std::string path;
};

/// NAME=FILE names a group. Otherwise the file does, or the sheet in book.xlsx#sheet.
DataFile parse_data_file(const std::string& word) {
  const std::size_t equals = word.find('=');
  if (equals != std::string::npos && equals > 0 && !fs::exists(split_sheet(word).path)) {
    return {word.substr(0, equals), word.substr(equals + 1)};
  }
  return {{}, word};
}

std::string group_name_of(const std::string& word) {
  const SheetPath place = split_sheet(word);
  if (!place.sheet.empty()) return place.sheet;
  const fs::path path = place.path;
  return (fold(path.extension().string()) == ".gz" ? path.stem() : path).stem().string();
}

/// Files of one name, in a folder a group, are named by their folders.
Texts name_groups(const std::vector<DataFile>& files) {
  if (files.size() == 1 && files.front().group.empty()) return {};
  Texts stems;
  for (const DataFile& file : files) stems.push_back(group_name_of(file.path));
  Texts names;
  for (int f = 0; f < count(files); ++f) {
    const std::string folder =
        fs::absolute(files[f].path).lexically_normal().parent_path().filename().string();
    const bool shared = std::ranges::count(stems, stems[f]) > 1;
    names.push_back(!files[f].group.empty() ? files[f].group : shared ? folder : stems[f]);
    if (std::ranges::count(names, names.back()) == 1) continue;
    throw InputError("Two files would both be group {}. Name the groups, as in control=a.csv treated=b.csv.",
                     quote(names.back()));
  }
  return names;
}

/// Reads each file with the same care, and records it for run.json.
class InputLoader {
 public:
  InputLoader(const InputPaths& paths, const FitOptions& options, LoadedInput& loaded) : loaded_(loaded) {
    common_.encoding = paths.encoding;
    common_.decimal = paths.decimal.empty() ? '\0' : paths.decimal == "comma" ? ',' : '.';
    common_.threads = options.threads;
    common_.notes = &loaded.notes;
  }

  ReadOptions options_for(const char* role, const std::string& path) {
    ReadOptions options = common_;
    options.checksum = &loaded_.records.emplace_back(InputRecord{role, path, {}}).checksum;
    return options;
  }

  std::optional<Table> table(const char* role, const std::string& path, Texts text_columns,
                             Texts other_columns = {}) {
    if (path.empty()) return std::nullopt;
    ReadOptions options = options_for(role, path);
    options.text_columns = std::move(text_columns);
    options.expected_columns = std::move(other_columns);
    return read_table(path, options);
  }

  Document list(const char* role, const std::string& path) {
    if (path.find(',') != std::string::npos && !fs::exists(split_sheet(path).path)) {
      throw InputError("--{} takes a file, and there is no file {}. Put the names in one, a name a line.",
                       role, quote(path));
    }
    return read_document(path, options_for(role, path));
  }

 private:
  LoadedInput& loaded_;
  ReadOptions common_;
};

}  // namespace

void add_data_arguments(Command& command, InputPaths& paths, FitOptions& options) {
  command.positional(
      "DATA", &paths.data,
      "A table (csv, tsv, gz, xlsx; - is standard input), or one a group, as FILE or NAME=FILE");
  add_settings(command, "Data", options);
  command.option("--samples", &paths.samples, "SHEET",
                 "Take group and covariate columns from this table, by sample name");
  command.option("--variables", &paths.variables, "FILE", "Use only the variables that FILE lists");
  command.option("--decimal", &paths.decimal, "MARK", "The decimal mark, where a file leaves it open")
      .choices({"point", "comma"});
  command.option("--encoding", &paths.encoding, "NAME",
                 "The files' encoding, such as shift-jis, if names come out wrong");
}

void add_knowledge_arguments(Command& command, InputPaths& paths) {
  command.section = "What you know";
  command.option("--order", &paths.order, "FILE",
                 "The causal order: a tier a line, causes first; or 'columns' [unknown]");
  command.option("--prior", &paths.prior, "FILE",
                 "from,to,probability: 0 forbids an edge, and 1 requires it");
  command.option("--interventions", &paths.interventions, "FILE",
                 "group,target: the variables that a group sets from outside");
  command.option("--start", &paths.start, "FILE", "from,to: the base graph of a published search");
}

LoadedInput load_input(const InputPaths& paths, const FitOptions& options) {
  LoadedInput loaded;
  FitInput& input = loaded.input;
  InputLoader loader(paths, options, loaded);
  Texts labels = design_columns(options);
  labels.erase(labels.begin(), labels.begin() + count(options.covariates));

  // The small files first, so that a mistake in one shows before a long read.
  input.samples = loader.table("samples", paths.samples, labels, options.covariates);
  input.prior = loader.table("prior", paths.prior, {"from", "to"}, {"probability"});
  input.interventions = loader.table("interventions", paths.interventions, {"group", "target"});
  if (!paths.start.empty())
    input.start = read_graph_table(paths.start, loader.options_for("start", paths.start));
  if (!paths.variables.empty()) input.variables = parse_variables(loader.list("variables", paths.variables));
  input.order.columns = paths.order == "columns";
  if (!paths.order.empty() && !input.order.columns) {
    input.order.tiers = parse_order(loader.list("order", paths.order));
    input.order.source = paths.order;
  }

  std::vector<DataFile> files;
  for (const std::string& word : paths.data) files.push_back(parse_data_file(word));
  if (options.group.empty()) input.group_names = name_groups(files);
  for (const DataFile& file : files) {
    ReadOptions reading = loader.options_for("data", file.path);
    reading.text_columns = labels;
    reading.expected_columns = options.covariates;
    reading.names_in_first_column = options.transpose;
    reading.triangular = options.correlation;
    input.data.push_back(read_table(file.path, reading));
  }
  unify_spellings(input);
  return loaded;
}

}  // namespace deltadag::cli
