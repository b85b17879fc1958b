#pragma once

#include "command.hpp"

namespace deltadag::cli {

// To add a command: define it in cli/<name>_command.cpp, declare it here, and list it in main.cpp.

Command fit_command();
Command merge_command();
Command report_command();
Command compare_command();
Command simulate_command();
Command evaluate_command();
Command graph_command();

}  // namespace deltadag::cli
