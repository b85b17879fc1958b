#include <cstdio>
#include <exception>
#include <new>

#include "commands.hpp"
#include "deltadag/base/error.hpp"
#include "terminal.hpp"

namespace deltadag::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;

Command program() {
  Command root("deltadag",
               "Learns the Gaussian DAGs of several groups jointly, and says which dependencies differ.");
  root.footer = "Start with: deltadag fit data.csv --group condition --out result";
  root.subcommands = {
      fit_command(),      merge_command(),    report_command(), compare_command(),
      simulate_command(), evaluate_command(), graph_command(),
  };
  return root;
}

int fail(int status, std::string_view message) {
  print_message("error", message);
  return status;
}

int run_program(int argc, const char* const* argv) {
  try {
    const Command root = program();
    if (const Command* command = parse_arguments(root, argc, argv)) command->run();
    return std::fflush(stdout) == 0 ? 0 : fail(kFailed, "Cannot write to standard output.");
  } catch (const InputError& error) {
    return fail(kBadInput, error.what());
  } catch (const std::bad_alloc&) {
    return fail(kFailed, "Out of memory. Use fewer variables, with --top or --variables.");
  } catch (const std::exception& error) {
    return fail(kFailed, error.what());
  }
}

}  // namespace
}  // namespace deltadag::cli

int main(int argc, char** argv) { return deltadag::cli::run_program(argc, argv); }
