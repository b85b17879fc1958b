#include "deltadag/fit/describe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "deltadag/base/version.hpp"
#include "deltadag/search/sampler.hpp"
#include "deltadag/tables/rounding.hpp"

namespace deltadag {
namespace {

Convergence judge_convergence(const Errors& errors, bool ordered, double target) {
  Convergence found;
  found.largest_error = rounded(errors.largest);
  found.typical_error = rounded(std::sqrt(errors.squares / std::max(1.0, errors.uncertain)));
  found.chains = ordered ? 1 : kChains;
  // A spread of a few chains is a rough measure: the largest of many is some three times the truth.
  found.converged =
      ordered ? errors.largest <= target : found.typical_error <= target && errors.largest <= 4 * target;
  const std::string sizes =
      fmt::format("{} {:.2g} for a typical uncertain probability and {:.2g} at most",
                  ordered ? "The Monte Carlo error is"
                          : fmt::format("{} independent runs give a Monte Carlo error of", kChains),
                  found.typical_error, found.largest_error);
  found.verdict =
      found.converged
          ? fmt::format("Converged. {}.", sizes)
          : fmt::format("Stopped short of the target error, {}. {}. --effort 4 halves that.", target, sizes);
  return found;
}

std::string order_kind(const Problem& problem) {
  if (problem.ordered) return "given";
  const std::vector<int>& tiers = problem.knowledge.tier;
  return std::all_of(tiers.begin(), tiers.end(), [](int tier) { return tier == Knowledge::kFree; })
             ? "unknown"
             : "tiers";
}

}  // namespace

Run describe_run(const Problem& problem, const FitOptions& options, const SearchRecord& record) {
  const Study& study = problem.study;
  Run run;
  run.program_version = kVersion;
  run.options = options;
  for (const Group& group : study.groups) run.groups.push_back({group.name, group.rows});
  run.variables = study.size();
  run.order = order_kind(problem);
  run.calibrated = options.method == Method::sampler && record.priors.has_value();
  if (record.priors) {
    const StatePrior& states = record.priors->states;
    run.priors.push_back({"density", rounded(record.priors->density)});
    for (int c = 0; c < states.classes() && study.groups.size() > 1; ++c) {
      if (!states.name(c).empty()) run.priors.push_back({states.name(c), rounded(states.weights()[c])});
    }
  }
  if (options.method == Method::sampler)
    run.convergence = judge_convergence(record.errors, problem.ordered, options.mc_error);

  run.notes = study.notes;
  run.notes.insert(run.notes.end(), record.notes.begin(), record.notes.end());
  Texts capped;
  for (const int node : std::set(record.capped.begin(), record.capped.end()))
    capped.push_back(study.variables[node]);
  if (!capped.empty()) {
    run.notes.push_back({"capped",
                         fmt::format("The rows allow no more parents for {}, so some edges may be missing.",
                                     name_some(capped)),
                         capped, true});
  }
  return run;
}

}  // namespace deltadag
