#include "deltadag/fit/settings.hpp"

#include <algorithm>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/setting_list.hpp"
#include "deltadag/input/frame.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

std::vector<Setting> list_settings() {
  using O = FitOptions;
  SettingList<O> list;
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

template <>
const std::vector<Setting>& settings<FitOptions>() {
  static const std::vector<Setting> kSettings = list_settings();
  return kSettings;
}

void validate(const FitOptions& options) {
  check_ranges(options);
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
