#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/fit/result.hpp"
#include "deltadag/fit/settings.hpp"
#include "setting_arguments.hpp"

namespace deltadag::cli {

/// The files of a fit, as typed. An empty path is not given.
struct InputPaths {
  Texts data;
  std::string samples;
  std::string variables;
  std::string order;
  std::string prior;
  std::string interventions;
  std::string start;
  std::string decimal;
  std::string encoding;
};

struct LoadedInput {
  FitInput input;
  std::vector<InputRecord> records;
  Notes notes;
};

/// DATA, and all that says how to read it: for any command that takes data as `fit` does.
void add_data_arguments(Command& command, InputPaths& paths, FitOptions& options);

/// --order, --prior, --interventions and --start.
void add_knowledge_arguments(Command& command, InputPaths& paths);

LoadedInput load_input(const InputPaths& paths, const FitOptions& options);

}  // namespace deltadag::cli
