#include "deltadag/report/methods.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

using Sentences = std::vector<std::string>;

bool has_input(const Run& run, std::string_view role) {
  return std::any_of(run.inputs.begin(), run.inputs.end(),
                     [&](const InputRecord& input) { return input.role == role; });
}

std::string_view transform_sentence(Transform transform) {
  switch (transform) {
    case Transform::log:
      return "Values were log-transformed.";
    case Transform::log1p:
      return "Values were transformed to log(1 + x).";
    case Transform::normal_scores:
      return "Values were replaced by their normal scores.";
    case Transform::none:
      break;
  }
  return "";
}

void describe_data(const Run& run, Sentences& text) {
  const FitOptions& options = run.options;
  const bool compares = run.groups.size() > 1;
  const std::string_view manner =
      options.separate ? ", fitting each group alone" : ", fitting the groups jointly";
  text.push_back(fmt::format(
      "We estimated {} over {} in {} with deltadag {}{}.",
      compares ? "Gaussian directed acyclic graphs (DAGs)" : "a Gaussian directed acyclic graph (DAG)",
      counted(run.variables, "variable"), groups_phrase(run), run.program_version, compares ? manner : ""));
  if (options.top > 0) text.push_back(fmt::format("The {} most variable variables were kept.", options.top));
  text.emplace_back(transform_sentence(options.transform));
  if (options.correlation) {
    text.emplace_back("The data were given as correlations or covariances.");
  } else if (compares) {
    text.emplace_back("Variables were centred within groups and scaled by their pooled standard deviation.");
  }
  if (!options.covariates.empty()) {
    text.push_back(fmt::format("Every regression was adjusted for {}.", listed(options.covariates)));
  }
  if (!options.subject.empty()) {
    text.push_back(fmt::format("Rows with the same {} were treated as dependent.", options.subject));
  }
  if (!options.target.empty()) {
    text.push_back(
        fmt::format("Only the regression of {} on the other variables was fitted.", options.target));
  } else if (run.order == "given") {
    text.emplace_back("The causal order of the variables was specified beforehand.");
  }
  if (run.order == "tiers") text.emplace_back("Causal tiers of the variables were specified beforehand.");
  if (has_input(run, "prior")) text.emplace_back("Prior probabilities were specified for chosen edges.");
  if (has_input(run, "interventions")) {
    text.emplace_back("The targets of interventions had their own mechanism in the groups concerned.");
  }
}

std::string_view prior_phrase(const Run& run) {
  const bool compares = run.groups.size() > 1 && !run.options.separate;
  ModelPrior prior = run.options.model_prior;
  if (prior == ModelPrior::automatic && run.options.method != Method::sampler) {
    prior = compares ? ModelPrior::uniform : ModelPrior::split;
  }
  if (prior == ModelPrior::uniform) return "a uniform prior on models";
  if (prior == ModelPrior::split) return "the split prior on models, which corrects for multiplicity";
  return compares ? "priors on the density of edges and on their states that were learned from the data"
                  : "a prior on the density of edges that was learned from the data";
}

void describe_search(const Run& run, Sentences& text) {
  const FitOptions& options = run.options;
  if (run.groups.size() > 1 && !options.separate) {
    text.emplace_back(
        "An edge could be absent, shared, limited to some groups, or present with different slopes, and "
        "each group had its own noise variances [1].");
  }
  if (options.method != Method::sampler) {
    const bool local = options.method == Method::local_search;
    text.push_back(fmt::format(
        "Models were compared by moment fractional Bayes factors (h = {}) under {}, in a stochastic search "
        "{}{} [1, 2] (seed {}).",
        options.moment, prior_phrase(run), local ? "of each variable's regression" : "of whole DAGs",
        options.models > 0 ? " over " + counted(options.models, "model") : "", options.seed));
    return;
  }
  text.push_back(fmt::format(
      "Edge probabilities were obtained by averaging over {} with Markov chain Monte Carlo (seed {}), using "
      "a moment fractional marginal likelihood (h = {}) adapted from [1, 2] and {}.",
      run.order == "given" ? "DAGs" : "variable orders and DAGs jointly", options.seed, options.moment,
      prior_phrase(run)));
  if (run.convergence) {
    text.push_back(
        fmt::format("Sampling {} its target Monte Carlo standard error of {}; the largest was {:.2g}.",
                    run.convergence->converged ? "was judged converged against" : "stopped short of",
                    options.mc_error, run.convergence->largest_error));
  }
  if (!options.correlation && !run.priors.empty()) {
    text.emplace_back(
        "To guard against heavy tails, the evidence for each edge was checked with a "
        "heteroskedasticity-robust variance.");
  }
}

void describe_calls(const Run& run, Sentences& text) {
  const FitOptions& options = run.options;
  const std::string_view found = run.groups.size() > 1 ? "Edges and differences" : "Edges";
  if (run.calibrated) {
    text.push_back(
        fmt::format("{} with a posterior probability of at least 0.5 were called at a Bayesian false "
                    "discovery rate of {}.",
                    found, percent_text(options.fdr)));
  } else {
    text.push_back(
        fmt::format("{} are those of the median-probability model, which controls no error rate.", found));
  }
  text.emplace_back("Slopes are conditional on the other parents, and are given with 95% intervals.");
  if (run.global_test) {
    text.push_back(
        fmt::format("Any difference between the networks was tested by {} of the group labels (p = {:.2g}).",
                    counted(run.global_test->permutations, "permutation"), run.global_test->p_value));
  }
  if (options.bootstrap > 0) {
    text.push_back(
        fmt::format("Stability was assessed on {}.", counted(options.bootstrap, "bootstrap resample")));
  }
}

}  // namespace

std::string methods_paragraph(const Run& run) {
  Sentences sentences;
  describe_data(run, sentences);
  describe_search(run, sentences);
  describe_calls(run, sentences);
  return paragraph_of(sentences);
}

}  // namespace deltadag::report
