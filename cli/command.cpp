#include "command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <limits>

#include "deltadag/base/error.hpp"
#include "deltadag/base/version.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag::cli {
namespace {

constexpr int kHelpColumn = 28;

void store(const Argument& /*argument*/, const std::string& word, std::string& target) { target = word; }

void store(const Argument& /*argument*/, const std::string& /*word*/, bool& target) { target = true; }

template <class Number>
requires std::is_arithmetic_v<Number>
void store(const Argument& argument, const std::string& word, Number& target) {
  constexpr bool kWhole = std::is_integral_v<Number>;
  using Limits = std::numeric_limits<Number>;
  const double value = parse_number(word).value_or(NAN);
  const double most = kWhole ? std::min<double>(Limits::max(), 0x1p53) : Limits::max();
  if (!(value >= Limits::lowest() && value <= most) || (kWhole && value != std::floor(value))) {
    throw InputError("{} takes a {}number, not {}.", argument.name, kWhole ? "whole " : "", quote(word));
  }
  target = static_cast<Number>(value);
}

template <class Item>
void store(const Argument& argument, const std::string& word, std::vector<Item>& target) {
  for (const std::string& item : argument.name.starts_with('-') ? split_list(word) : Texts{word}) {
    store(argument, item, target.emplace_back());
  }
}

template <class Target>
constexpr bool kIsList = requires(Target target) {
  (*target).emplace_back();
};

void receive(const Argument& argument, const Texts& words) {
  std::visit(
      [&]<class Target>(const Target& target) {
        if constexpr (kIsList<Target>) target->clear();
        for (const std::string& word : words) {
          if (!argument.allowed.empty() && std::ranges::count(argument.allowed, word) == 0) {
            throw InputError("{} must be one of {}; not {}.", argument.name,
                             fmt::join(argument.allowed, ", "), quote(word));
          }
          if constexpr (std::is_pointer_v<Target>) {
            store(argument, word, *target);
          } else {
            target(word);
          }
        }
      },
      argument.target);
}

std::string default_of(const Argument& argument) {
  return std::visit(
      [&]<class Target>(const Target& target) {
        if constexpr (!std::is_pointer_v<Target> || std::is_same_v<Target, bool*>) {
          return argument.default_text;
        } else if constexpr (kIsList<Target>) {
          return fmt::format("{}", fmt::join(*target, ","));
        } else {
          return *target == std::remove_pointer_t<Target>() ? std::string() : fmt::to_string(*target);
        }
      },
      argument.target);
}

std::string help_of(const Argument& argument) {
  std::string help = argument.help;
  if (!argument.allowed.empty()) help += fmt::format(": {}", fmt::join(argument.allowed, ", "));
  if (const std::string value = default_of(argument); !value.empty()) help += fmt::format(" [{}]", value);
  return help;
}

void declare(CLI::App& app, const Argument& argument) {
  if (argument.name.starts_with('-') && argument.placeholder.empty()) {
    app.add_flag_callback(
           argument.name, [&argument] { receive(argument, {"true"}); }, argument.help)
        ->group(argument.section);
    return;
  }
  const auto take = [&argument](const CLI::results_t& words) {
    receive(argument, words);
    return true;
  };
  CLI::Option* option = app.add_option(argument.name, take, help_of(argument));
  option->type_name(argument.placeholder)->group(argument.section)->required(argument.needed);
  if (!std::visit([]<class Target>(const Target&) { return kIsList<Target>; }, argument.target)) return;
  if (argument.name.starts_with('-')) {
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  } else {
    option->expected(1, -1)->allow_extra_args();
  }
}

void declare(CLI::App& app, const Command& command) {
  app.footer(command.footer)->allow_extras()->require_subcommand(0, 1);
  for (const Argument& argument : command.arguments) declare(app, argument);
  for (const Command& child : command.subcommands)
    declare(*app.add_subcommand(child.name, child.summary), child);
}

[[noreturn]] void refuse_word(const std::string& word, const Command& command, const std::string& path) {
  Texts known;
  if (word.starts_with('-')) {
    for (const Argument& argument : command.arguments) {
      if (argument.name.starts_with('-')) known.push_back(argument.name);
    }
    const std::string flag = word.substr(0, word.find('='));
    throw InputError("{} has no option {}. {}", path, quote(flag),
                     NameIndex(known, "option").suggestion(flag));
  }
  if (command.subcommands.empty())
    throw InputError("{} did not expect {}. See {} --help.", path, quote(word), path);
  for (const Command& child : command.subcommands) known.push_back(child.name);
  throw InputError("{} has no command {}. {}", path, quote(word),
                   NameIndex(known, "command").suggestion(word));
}

}  // namespace

const Command* parse_arguments(const Command& program, int argc, const char* const* argv) {
  CLI::App root(program.summary, program.name);
  root.get_formatter()->column_width(kHelpColumn);
  root.get_formatter()->label("SUBCOMMAND", "COMMAND");
  root.set_version_flag("--version", fmt::format("{} {}", program.name, kVersion));
  declare(root, program);

  std::string complaint;
  try {
    root.parse(argc, argv);
  } catch (const CLI::Success& request) {
    root.exit(request);
    return nullptr;
  } catch (const CLI::ParseError& error) {
    complaint = error.what();
  }

  // A mistyped word comes first, since it is often the cause of the parser's complaint.
  const CLI::App* app = &root;
  const Command* command = &program;
  std::string path = program.name;
  for (;;) {
    for (const std::string& word : app->remaining()) {
      if (word != "--") refuse_word(word, *command, path);
    }
    if (app->get_subcommands().empty()) break;
    app = app->get_subcommands().front();
    command = &*std::ranges::find(command->subcommands, app->get_name(), &Command::name);
    path += " " + command->name;
  }
  if (!complaint.empty()) throw InputError("{}. See {} --help.", complaint, path);
  if (!command->run) throw InputError("Choose a command.\n\n{}", app->help());
  return command;
}

}  // namespace deltadag::cli
