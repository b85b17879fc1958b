#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "deltadag/fit/setting.hpp"
#include "front/value.hpp"

namespace deltadag::front {

/// A value or a list of them as words, the form that every setting takes. `name` is for messages.
Texts words_in(const Value& value, const std::string& name);

/// The name of a variable of a bare matrix.
std::string unnamed_variable(int place);

/// Throws InputError unless the value is a data frame with columns of one length.
DataFrame frame_in(Value value, const std::string& name, int threads = 1);

/// The named arguments of one call. Each is taken once; None and NULL count as not given.
class Arguments {
 public:
  explicit Arguments(Record record);

  /// Null where it is not given.
  Value* peek(std::string_view name);
  Value take(const std::string& name);
  /// Throws InputError where it is not given.
  Value require(const std::string& name);

  std::optional<std::string> text(const std::string& name);
  std::string required_text(const std::string& name);
  bool flag(const std::string& name);
  std::optional<Table> table(const std::string& name);

  /// Takes the settings of `options`: all, or those of one section.
  template <class Options>
  void fill(Options& options, std::string_view section = {}) {
    for (const auto& setting : settings<Options>()) {
      if (!section.empty() && setting.section != section) continue;
      if (const Value value = take(setting.name); value.given())
        setting.set(options, words_in(value, setting.name));
    }
  }

  /// Throws InputError, with a suggestion, at an argument that nothing asked for.
  void refuse_others() const;

 private:
  Record record_;
  Texts asked_;
};

}  // namespace deltadag::front
