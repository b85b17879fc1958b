#include "deltadag/fit/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "deltadag/base/error.hpp"
#include "deltadag/input/frame.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

constexpr double kNoBound = std::numeric_limits<double>::infinity();
constexpr int kLargestInt = std::numeric_limits<int>::max();
/// The largest whole number that R, JSON readers and doubles all hold exactly.
constexpr std::int64_t kLargestSeed = (std::int64_t{1} << 53) - 1;

struct Interval {
  double low;
  double high;
  bool open = false;

  bool holds(double x) const {
    return std::isfinite(x) && (open ? low < x && x < high : low <= x && x <= high);
  }

  std::string words() const {
    if (high == kNoBound) return open ? fmt::format("above {}", low) : fmt::format("of {} or more", low);
    return open ? fmt::format("above {} and below {}", low, high) : fmt::format("from {} to {}", low, high);
  }
};

std::string flag_of(std::string name) {
  std::ranges::replace(name, '_', '-');
  return "--" + name;
}

/// Any value as a list of words, from which each kind of setting takes what it can.
Texts words_of(const SettingValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return {*flag ? "true" : "false"};
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return {std::to_string(*whole)};
  if (const auto* number = std::get_if<double>(&value)) return {fmt::to_string(*number)};
  if (const auto* text = std::get_if<std::string>(&value)) return {*text};
  if (const auto* numbers = std::get_if<Numbers>(&value)) return as_texts(Column{"", *numbers});
  return std::get<Texts>(value);
}

std::string one_word(const SettingValue& value, const std::string& name) {
  const Texts words = words_of(value);
  if (words.size() != 1) throw InputError("{} takes one value, not {}.", flag_of(name), words.size());
  return words.front();
}

double number_in(const std::string& word, Interval interval, bool whole, const std::string& name) {
  const auto number = parse_number(word);
  if (number && interval.holds(*number) && (!whole || *number == std::floor(*number))) return *number;
  throw InputError("{} must be a {}number {}, not {}.", flag_of(name), whole ? "whole " : "",
                   interval.words(), quote(word));
}

class SettingList {
 public:
  void section(const char* name) { section_ = name; }

  void add(const std::string& name, bool FitOptions::*field, const char* help) {
    Setting& setting = start(name, "", help);
    setting.get = [=](const FitOptions& options) { return options.*field; };
    setting.set = [=](FitOptions& options, const SettingValue& value) {
      const std::string word = one_word(value, name);
      if (word != "true" && word != "false") throw InputError("{} must be true or false.", flag_of(name));
      options.*field = word == "true";
    };
  }

  void add(const std::string& name, std::string FitOptions::*field, const char* placeholder,
           const char* help) {
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const FitOptions& options) { return options.*field; };
    setting.set = [=](FitOptions& options, const SettingValue& value) {
      options.*field = one_word(value, name);
    };
  }

  void add(const std::string& name, Texts FitOptions::*field, const char* placeholder, const char* help) {
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const FitOptions& options) { return options.*field; };
    setting.set = [=](FitOptions& options, const SettingValue& value) { options.*field = words_of(value); };
  }

  void add(const std::string& name, std::vector<int> FitOptions::*field, const char* placeholder,
           Interval interval, const char* help) {
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const FitOptions& options) {
      return Numbers((options.*field).begin(), (options.*field).end());
    };
    setting.set = [=](FitOptions& options, const SettingValue& value) {
      std::vector<int> numbers;
      for (const std::string& word : words_of(value)) {
        numbers.push_back(static_cast<int>(number_in(word, interval, true, name)));
      }
      options.*field = numbers;
    };
  }

  template <class Number>
  void add(const std::string& name, Number FitOptions::*field, const char* placeholder, Interval interval,
           const char* help) {
    constexpr bool kWhole = std::is_integral_v<Number>;
    Setting& setting = start(name, placeholder, help);
    setting.get = [=](const FitOptions& options) {
      return static_cast<std::conditional_t<kWhole, std::int64_t, double>>(options.*field);
    };
    setting.set = [=](FitOptions& options, const SettingValue& value) {
      options.*field = static_cast<Number>(number_in(one_word(value, name), interval, kWhole, name));
    };
  }

  /// `choices` are in the order of the enumerators.
  template <class Enum>
  void add_choice(const std::string& name, Enum FitOptions::*field, const Texts& choices, const char* help) {
    Setting& setting = start(name, "NAME", help);
    setting.choices = choices;
    setting.get = [=](const FitOptions& options) {
      return choices.at(static_cast<std::size_t>(options.*field));
    };
    setting.set = [=](FitOptions& options, const SettingValue& value) {
      std::string word = fold(one_word(value, name));
      std::ranges::replace(word, '_', '-');
      const auto found = std::ranges::find(choices, word);
      if (found == choices.end()) {
        throw InputError("{} must be one of {}; not {}.", flag_of(name), fmt::join(choices, ", "),
                         quote(word));
      }
      options.*field = static_cast<Enum>(found - choices.begin());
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

std::vector<Setting> list_settings() {
  using O = FitOptions;
  SettingList list;
  list.section("Data");
  list.add("group", &O::group, "COLUMN", "The column that names each row's group");
  list.add("groups", &O::groups, "A,B", "Use these groups only; the first is the baseline");
  list.add("covariates", &O::covariates, "A,B",
           "Adjust every regression for these; text columns are factors");
  list.add("subject", &O::subject, "COLUMN",
           "The column whose equal values mark rows that are not independent");
  list.add("transpose", &O::transpose, "Variables are in rows");
  list.add("top", &O::top, "N", {0, kLargestInt}, "Use the N most variable variables; 0 uses all");
  list.add("correlation", &O::correlation, "The data are correlation or covariance matrices");
  list.add("rows", &O::rows, "N[,N]", {1, kLargestInt}, "The number of observations behind each matrix");
  list.add_choice("transform", &O::transform, {"none", "log", "log1p", "normal-scores"},
                  "Applied to every variable");

  list.section("Model");
  list.add_choice("method", &O::method, {"sampler", "local-search", "global-search"},
                  "The default sampler, or a search as published");
  list.add("moment", &O::moment, "H", {0, 10}, "Order of the moment prior; higher drops null edges faster");
  list.add_choice("model_prior", &O::model_prior, {"automatic", "learned", "split", "uniform"},
                  "The prior on graphs");
  list.add("models", &O::models, "N", {0, kLargestInt},
           "Models that a published search scores; 0 scales to the data");
  list.add("separate", &O::separate, "Fit each group alone");
  list.add("target", &O::target, "NAME", "One regression only: select the variables that explain NAME");

  list.section("Calls");
  list.add("fdr", &O::fdr, "Q", {0, 1, true}, "The false discovery rate of the calls");
  list.add("min_difference", &O::min_difference, "D", {0, kNoBound},
           "Also give the probability that a slope differs by more than D standard units");
  list.add("min_probability", &O::min_probability, "P", {0, 1},
           "List the pairs with p_edge >= P; 0 lists every pair");
  list.add("permutations", &O::permutations, "N", {0, 1e6}, "Refit with the group labels shuffled, N times");
  list.add("bootstrap", &O::bootstrap, "N", {0, 1e6}, "Refit with the rows resampled within groups, N times");
  list.add("no_values", &O::no_values,
           "Keep no data values in the result; the report then has no scatter plots");

  list.section("Running");
  list.add("mc_error", &O::mc_error, "E", {0, 0.5, true},
           "Sample until each probability has this standard error");
  list.add("effort", &O::effort, "X", {0, 1e6, true}, "Multiplies the limit on sampling");
  list.add("seed", &O::seed, "N", {0, kLargestSeed}, "Of the random numbers");
  list.add("threads", &O::threads, "N", {0, 4096}, "0 uses every core; never changes a result");
  return list.take();
}

void validate_matrix_input(const FitOptions& options) {
  if (options.correlation && options.rows.empty()) {
    throw InputError("--correlation needs --rows N, the number of observations behind the matrix.");
  }
  if (!options.correlation && !options.rows.empty()) throw InputError("--rows goes only with --correlation.");
  if (!options.correlation) return;
  const auto refuse = [](bool given, const char* flag) {
    if (given)
      throw InputError("{} needs the observations themselves; it cannot go with --correlation.", flag);
  };
  refuse(!options.group.empty(), "--group");
  refuse(!options.covariates.empty(), "--covariates");
  refuse(!options.subject.empty(), "--subject");
  refuse(options.transform != Transform::none, "--transform");
  refuse(options.permutations > 0, "--permutations");
  refuse(options.bootstrap > 0, "--bootstrap");
}

}  // namespace

std::string Setting::flag() const { return flag_of(name); }

const std::vector<Setting>& settings() {
  static const std::vector<Setting> kSettings = list_settings();
  return kSettings;
}

void set_option(FitOptions& options, std::string_view name, const SettingValue& value) {
  Texts names;
  for (const Setting& setting : settings()) names.push_back(setting.name);
  std::string key(name);
  std::ranges::replace(key, '-', '_');
  settings()[NameIndex(names, "option").at(key, "fit")].set(options, value);
}

void validate(const FitOptions& options) {
  FitOptions scratch;
  for (const Setting& setting : settings()) setting.set(scratch, setting.get(options));
  validate_matrix_input(options);
  if (options.top == 1) throw InputError("--top must keep at least two variables.");
  for (const std::string& name : options.covariates) {
    if (std::ranges::count(options.covariates, name) > 1)
      throw InputError("--covariates names {} twice.", quote(name));
  }
  if (std::ranges::count(design_columns(options), options.group) > 1) {
    throw InputError("{} names the groups, so it cannot also be a covariate or the subject.",
                     quote(options.group));
  }
  if (options.models > 0 && options.method == Method::sampler) {
    throw InputError("--models goes only with --method local-search or global-search.");
  }
}

}  // namespace deltadag
