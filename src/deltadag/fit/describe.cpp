#include "deltadag/fit/describe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "deltadag/base/version.hpp"
#include "deltadag/posterior/combine.hpp"

#include "deltadag/tables/rounding.hpp"

namespace deltadag {
namespace {

Convergence judge_convergence(const Errors& errors, int chains, double target) {
  constexpr double kSlight = 0.03;
  Convergence found{chains == 1 ? errors.largest <= target : chains_agree(errors, target),
                    rounded(errors.largest), rounded(errors.typical()), chains, ""};
  std::string sizes = fmt::format("The Monte Carlo error of a probability is at most {:.2g}", errors.largest);
  if (errors.uncertain > 1)
    sizes += fmt::format(", and typically {:.2g} where it is uncertain", errors.typical());
  if (chains > 1) sizes += fmt::format(" ({} independent runs)", chains);
  if (found.converged) {
    found.verdict = fmt::format("Converged. {}.", sizes);
  } else {
    found.verdict = fmt::format(
        "{} converged. {}, against a target of {}. Calls near the threshold may change with the seed; a "
        "higher --effort lowers the error.",
        errors.typical() <= kSlight ? "Nearly" : "Not", sizes, target);
  }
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
    if (study.groups.size() == 1)
      run.priors.push_back({"training_size", rounded(record.priors->training(options.moment))});
    if (study.groups.size() > 1 && !problem.ordered)
      run.priors.push_back({"noise_scale", rounded(record.priors->noise_scale)});
    for (int c = 0; c < states.classes() && study.groups.size() > 1; ++c) {
      if (!states.name(c).empty()) run.priors.push_back({states.name(c), rounded(states.weights()[c])});
    }
  }
  if (options.method == Method::sampler)
    run.convergence = judge_convergence(record.errors, record.chains, options.mc_error);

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
