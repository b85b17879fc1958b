#include "front/arguments.hpp"

#include <algorithm>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/fit/setting_list.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"
#include "front/lent_numbers.hpp"

namespace deltadag::front {

Texts words_in(const Value& value, const std::string& name) {
  return value.apply([&]<class Held>(const Held& held) -> Texts {
    if constexpr (std::is_same_v<Held, std::monostate>) {
      return {};
    } else if constexpr (std::is_same_v<Held, List>) {
      Texts words;
      for (const Value& item : held) words.push_back(one_word(words_in(item, name), name));
      return words;
    } else if constexpr (std::is_same_v<Held, DataFrame> || std::is_same_v<Held, Record>) {
      throw InputError("{} takes a value or a plain list of values, not a table.", flag_of(name));
    } else {
      return words_of(held);
    }
  });
}

std::string unnamed_variable(int place) { return fmt::format("v{}", place + 1); }

DataFrame frame_in(Value value, const std::string& name, int threads) {
  auto* frame = value.as<DataFrame>();
  if (!frame) throw InputError("{} must be a data frame or a matrix.", name);
  copy_lent_numbers(*frame, threads);
  Table& table = frame->table;
  table.source = name;
  for (const Column& column : table.columns) {
    if (std::visit([](const auto& cells) { return count(cells); }, column.values) == table.rows() &&
        (table.row_names.empty() || count(table.row_names) == table.rows()))
      continue;
    throw InputError("{}: column {} must have one value a row.", name, quote(column.name));
  }
  for (int j = 0; frame->unnamed && j < count(table.columns); ++j) {
    table.columns[j].name = unnamed_variable(j);
  }
  return std::move(*frame);
}

Arguments::Arguments(Record record) : record_(std::move(record)) {
  for (const std::string& name : record_.names) {
    if (name.empty()) throw InputError("Give each option by its name, as in seed = 2.");
    if (std::ranges::count(record_.names, name) > 1) throw InputError("{} is given twice.", flag_of(name));
  }
}

Value* Arguments::peek(std::string_view name) {
  const auto place = std::ranges::find(record_.names, name) - record_.names.begin();
  return place < count(record_.names) && record_.values[place].given() ? &record_.values[place] : nullptr;
}

Value Arguments::take(const std::string& name) {
  asked_.push_back(name);
  Value* value = peek(name);
  return value ? std::exchange(*value, {}) : Value();
}

Value Arguments::require(const std::string& name) {
  if (!peek(name)) throw InputError("{} is missing.", flag_of(name));
  return take(name);
}

std::optional<std::string> Arguments::text(const std::string& name) {
  const Value value = take(name);
  return value.given() ? std::optional(one_word(words_in(value, name), name)) : std::nullopt;
}

std::string Arguments::required_text(const std::string& name) {
  return one_word(words_in(require(name), name), name);
}

bool Arguments::flag(const std::string& name) {
  return choice_in({"false", "true"}, text(name).value_or("false"), name) == 1;
}

std::optional<Table> Arguments::table(const std::string& name) {
  Value value = take(name);
  return value.given() ? std::optional(frame_in(std::move(value), name).table) : std::nullopt;
}

void Arguments::refuse_others() const {
  for (const std::string& name : record_.names) {
    if (std::ranges::count(asked_, name) > 0) continue;
    throw InputError("There is no option {}. {}", quote(name), NameIndex(asked_, "option").suggestion(name));
  }
}

}  // namespace deltadag::front
