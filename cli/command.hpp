#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <string>
#include <variant>
#include <vector>

#include "deltadag/data/table.hpp"

namespace deltadag::cli {

/// An option ("--out") or a positional argument ("DATA").
struct Argument {
  /// A list option is typed as A,B or repeated; a positional list takes the words left.
  using Target = std::variant<bool*, int*, std::uint64_t*, double*, std::string*, Texts*, std::vector<int>*,
                              Numbers*, std::function<void(const std::string&)>>;

  std::string name;
  Target target;
  std::string placeholder;  ///< An option without one is a switch.
  std::string help;
  std::string section;
  std::string default_text;  ///< For the help, where the target is a function.
  Texts allowed;
  bool needed = false;

  Argument& required() {
    needed = true;
    return *this;
  }
  Argument& choices(Texts names) {
    allowed = std::move(names);
    return *this;
  }
};

/// A command, described without the parser's library, which compiles slowly. The targets of its arguments
/// must outlive it: keep them in a shared_ptr that `run` captures. Their first values are the defaults.
class Command {
 public:
  Command(std::string name, std::string summary) : name(std::move(name)), summary(std::move(summary)) {}

  Argument& option(std::string flag, Argument::Target target, std::string placeholder, std::string help) {
    return arguments.emplace_back(Argument{
        std::move(flag), std::move(target), std::move(placeholder), std::move(help), section, {}, {}, false});
  }
  Argument& flag(std::string flag, Argument::Target target, std::string help) {
    return option(std::move(flag), std::move(target), "", std::move(help));
  }
  Argument& positional(std::string label, Argument::Target target, std::string help) {
    return option(std::move(label), std::move(target), "", std::move(help)).required();
  }

  std::string name;
  std::string summary;
  std::string footer;               ///< Under the help: examples.
  std::string section = "Options";  ///< The heading of the options added from now on.
  std::deque<Argument> arguments;
  std::list<Command> subcommands;
  std::function<void()> run;  ///< Throws InputError for exit status 2, and anything else for 1.
};

/// Reads the arguments into their targets, and returns the chosen command; or null, having printed the help
/// or the version. Throws InputError at bad usage.
const Command* parse_arguments(const Command& program, int argc, const char* const* argv);

}  // namespace deltadag::cli
