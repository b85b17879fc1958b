#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "deltadag/fit/result.hpp"

namespace deltadag::cli {

/// Where and how `fit` and `merge` leave a result.
struct ResultOutput {
  std::string path;
  bool force = false;
  bool no_report = false;
};

void add_output_arguments(Command& command, ResultOutput& output);

/// Adds what reading the input recorded, saves the result and prints its summary. The warnings among
/// `reading_notes` have been shown already.
void deliver(Result result, std::vector<InputRecord> inputs, const Notes& reading_notes,
             const ResultOutput& output);

}  // namespace deltadag::cli
