#include "deltadag/published/compare.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/setting_list.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/input/assemble.hpp"
#include "deltadag/prepare/prepare.hpp"
#include "deltadag/published/model_comparison.hpp"
#include "deltadag/report/table_text.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag {
namespace {

FactorSettings factor_settings(const CompareOptions& options, int groups) {
  if (groups > 2) {
    throw InputError("compare takes one or two groups, and the data have {}. Choose two with --groups.",
                     groups);
  }
  if (groups == 1 && (options.g1 || options.c))
    throw InputError("--g1 and --c need two groups. Leave them out.");
  if (groups == 2 && options.g0.has_value() != options.g1.has_value()) {
    throw InputError("With two groups, give both --g0 and --g1, or neither.");
  }
  FactorSettings settings{options.moment, std::nullopt, options.c};
  if (options.g0) settings.fractions = {*options.g0, options.g1.value_or(*options.g0)};
  return settings;
}

/// e^x, even past the range of a double.
std::string exponential_text(double x) {
  if (x < std::log(999.0)) return fmt::format("{:.3g}", std::exp(x));
  const double exponent = std::floor(x / std::numbers::ln10);
  return fmt::format("{:.1f}e{:.0f}", std::exp(x - exponent * std::numbers::ln10), exponent);
}

std::string comparison_summary(const Comparison& result, const Table& a, const Table& b, int moment) {
  const std::string models =
      fmt::format("A: {}\nB: {}\n\n", report::printable(a.source), report::printable(b.source));
  if (result.nodes.rows() == 0) return models + "The models are the same.\n";
  return fmt::format(
      "{}{}\nLog Bayes factor of A against B, at h = {}: {:.6f}\nThe data favour {} by a factor of {}.\n",
      models, report::table_text(result.nodes), moment, result.log_bf, result.log_bf >= 0 ? "A" : "B",
      exponential_text(std::abs(result.log_bf)));
}

}  // namespace

template <>
const std::vector<SettingOf<CompareOptions>>& settings<CompareOptions>() {
  static const auto kSettings = [] {
    using O = CompareOptions;
    SettingList<O> list;
    list.section("Bayes factor");
    list.add("moment", &O::moment, "H", {0, 500}, "Order of the moment prior");
    list.add("g0", &O::g0, "G", {0, 1, true},
             "The fraction of the first group's likelihood [the least possible]");
    list.add("g1", &O::g1, "G", {0, 1, true}, "The same for the second group");
    list.add("c", &O::c, "C", {0, kNoBound, true},
             "The second group's noise precision over the first's [estimated]");
    return list.take();
  }();
  return kSettings;
}

Comparison compare(FitInput input, const Table& a, const Table& b, const CompareOptions& options,
                   const Host& host) {
  check_ranges(options);
  validate(options.data);
  Dataset data = assemble(input, options.data);
  const FactorSettings settings = factor_settings(options, count(data.groups));
  Workers workers(options.data.threads, host);
  const Study study = prepare_study(std::move(data), options.data.transform, workers);

  Comparison result;
  result.nodes = compare_models(study, a, b, settings, workers);
  const Numbers& terms = result.nodes.numbers("log_bf");
  result.log_bf = std::accumulate(terms.begin(), terms.end(), 0.0);
  result.summary = comparison_summary(result, a, b, options.moment);
  result.notes = study.notes;
  return result;
}

}  // namespace deltadag
