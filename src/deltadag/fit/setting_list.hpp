#pragma once

#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/setting.hpp"

namespace deltadag {

inline constexpr double kNoBound = std::numeric_limits<double>::infinity();
inline constexpr int kLargestInt = std::numeric_limits<int>::max();
/// The largest whole number that R, JSON readers and doubles all hold exactly.
inline constexpr std::int64_t kLargestSeed = (std::int64_t{1} << 53) - 1;

struct Interval {
  double low;
  double high;
  bool open = false;

  bool holds(double x) const;
  std::string words() const;
};

/// Any value as a list of words, from which each kind of setting takes what it can.
Texts words_of(const SettingValue& value);

/// These throw InputError, naming the setting.
std::string one_word(const SettingValue& value, const std::string& name);
double number_in(const std::string& word, Interval interval, bool whole, const std::string& name);
int choice_in(const Texts& choices, const SettingValue& value, const std::string& name);

/// Describes the fields of an options struct, one call each.
template <class Options>
class SettingList {
 public:
  using Setting = SettingOf<Options>;

  void section(const char* name) { section_ = name; }

  void add(const std::string& name, bool Options::*field, const char* help) {
    Setting& setting = start(name, "", help);
    setting.get = [=](const Options& options) { return options.*field; };
    setting.set = [=](Options& options, const SettingValue& value) {
      const std::string word = one_word(value, name);
      if (word != "true" && word != "false") throw InputError("{} must be true or false.", flag_of(name));
      options.*field = word == "true";
    };
  }

  void add(const std::string& name, std::string Options::*field, const char* placeholder, const char* help) {
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const Options& options) { return options.*field; };
    setting.set = [=](Options& options, const SettingValue& value) {
      options.*field = one_word(value, name);
    };
  }

  void add(const std::string& name, Texts Options::*field, const char* placeholder, const char* help) {
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const Options& options) { return options.*field; };
    setting.set = [=](Options& options, const SettingValue& value) { options.*field = words_of(value); };
  }

  template <class Number>
  void add(const std::string& name, std::vector<Number> Options::*field, const char* placeholder,
           Interval interval, const char* help) {
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const Options& options) {
      return Numbers((options.*field).begin(), (options.*field).end());
    };
    setting.set = [=](Options& options, const SettingValue& value) {
      std::vector<Number> numbers;
      for (const std::string& word : words_of(value)) {
        numbers.push_back(static_cast<Number>(number_in(word, interval, std::is_integral_v<Number>, name)));
      }
      options.*field = numbers;
    };
  }

  /// Its value is a list of one number, or of none where it is not set.
  template <class Number>
  void add(const std::string& name, std::optional<Number> Options::*field, const char* placeholder,
           Interval interval, const char* help) {
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const Options& options) {
      return Numbers((options.*field).has_value(), (options.*field).value_or(0));
    };
    setting.set = [=](Options& options, const SettingValue& value) {
      (options.*field).reset();
      if (words_of(value).empty()) return;
      options.*field =
          static_cast<Number>(number_in(one_word(value, name), interval, std::is_integral_v<Number>, name));
    };
  }

  template <class Number>
  void add(const std::string& name, Number Options::*field, const char* placeholder, Interval interval,
           const char* help) {
    constexpr bool kWhole = std::is_integral_v<Number>;
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const Options& options) {
      return static_cast<std::conditional_t<kWhole, std::int64_t, double>>(options.*field);
    };
    setting.set = [=](Options& options, const SettingValue& value) {
      options.*field = static_cast<Number>(number_in(one_word(value, name), interval, kWhole, name));
    };
  }

  /// `choices` are in the order of the enumerators.
  template <class Enum>
  void add_choice(const std::string& name, Enum Options::*field, const Texts& choices, const char* help) {
    Setting& setting = start(name, "NAME", help);
    setting.choices = choices;
    setting.get = [=](const Options& options) {
      return choices.at(static_cast<std::size_t>(options.*field));
    };
    setting.set = [=](Options& options, const SettingValue& value) {
      options.*field = static_cast<Enum>(choice_in(choices, value, name));
    };
  }

  std::vector<Setting> take() { return std::move(list_); }

 private:
  Setting& start(const std::string& name, const char* placeholder, const char* help) {
    return list_.emplace_back(Setting{name, section_, placeholder, help, {}, {}, {}});
  }

  std::string section_;
  std::vector<Setting> list_;
};

}  // namespace deltadag
