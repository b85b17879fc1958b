#include <utility>

#include "deltadag/fit/settings.hpp"
#include "deltadag/published/compare.hpp"
#include "deltadag/simulate/evaluate.hpp"
#include "deltadag/simulate/options.hpp"
#include "front/messages.hpp"
#include "front/operations.hpp"

namespace deltadag::front {
namespace {

Value default_value(const SettingValue& value) {
  return std::visit(
      []<class Held>(const Held& held) -> Value {
        if constexpr (std::is_same_v<Held, Numbers>) {
          return List(held.begin(), held.end());
        } else {
          return held;
        }
      },
      value);
}

/// The command's help calls a value by its placeholder, as in "Use the N most variable".
std::string help_in_call(std::string help, const std::string& placeholder, const std::string& name) {
  const std::string word = placeholder.substr(0, placeholder.find_first_of("[|,"));
  if (const std::size_t place = help.find(fmt::format(" {}", word));
      !word.empty() && place != std::string::npos) {
    help = fmt::format("{} `{}`{}", help.substr(0, place), name, help.substr(place + 1 + word.size()));
  }
  if (const std::size_t place = help.rfind(" ["); place != std::string::npos && help.ends_with(']')) {
    help = fmt::format("{}. Default: {}", help.substr(0, place),
                       help.substr(place + 2, help.size() - place - 3));
  }
  return flags_as_arguments(help);
}

template <class Options>
List described(std::string_view section = {}) {
  List list;
  for (const auto& setting : settings<Options>()) {
    if (!section.empty() && setting.section != section) continue;
    const SettingValue initial = setting.get(Options());
    Record record;
    record.add("name", setting.name);
    record.add("help", help_in_call(setting.help, setting.placeholder, setting.name));
    record.add("choices", setting.choices);
    record.add("default", default_value(initial));
    record.add("takes_names", std::holds_alternative<Texts>(initial));
    list.emplace_back(std::move(record));
  }
  return list;
}

}  // namespace

Value list_options(Arguments& /*arguments*/, const Host& /*host*/) {
  Record commands;
  commands.add("data", described<FitOptions>("Data"));
  commands.add("fit", described<FitOptions>());
  commands.add("compare", described<CompareOptions>());
  commands.add("simulate", described<SimulateOptions>());
  commands.add("evaluate", described<EvaluateOptions>());
  return commands;
}

}  // namespace deltadag::front
