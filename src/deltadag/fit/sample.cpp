#include "deltadag/fit/sample.hpp"

#include "deltadag/base/error.hpp"
#include "deltadag/posterior/combine.hpp"
#include "deltadag/search/node.hpp"
#include "deltadag/search/sampler.hpp"

namespace deltadag {
namespace {

SamplerOptions sampler_options(const Problem& problem, const FitOptions& options) {
  SamplerOptions sampler;
  sampler.moment = options.moment;
  sampler.mc_error = options.mc_error;
  sampler.effort = options.effort;
  sampler.least_probability = std::min(options.min_probability, kLeastRelevant) / (problem.ordered ? 1 : 10);
  sampler.seed = options.seed;
  if (!learns_priors(options)) sampler.priors = initial_priors(problem, options);
  return sampler;
}

void check_rows(const Study& study, int moment) {
  if (study.dof() > 2 * moment + 1) return;
  throw InputError(
      "{} too few rows for --moment {}: it needs more than {} beyond the means and covariates. {}",
      count(study.groups) > 1 ? "the groups have" : "group '" + study.groups.front().name + "' has", moment,
      2 * moment + 1, moment > 0 ? "Lower --moment, or add rows." : "Add rows.");
}

void sample_jointly(const Problem& problem, const Gram& gram, const FitOptions& options, int chains,
                    Shard shard, int run, Estimates& estimates, Workers& workers) {
  check_rows(problem.study, options.moment);
  std::vector<int> units;
  for (int unit = problem.first_child(); unit < (problem.ordered ? gram.size() : chains); ++unit) {
    if (shard.has(unit + run * chains)) units.push_back(unit);
  }
  if (units.empty()) return;
  const SamplerOptions sampler = sampler_options(problem, options);
  // A shard cannot see the others' chains, so it runs all of its own.
  const auto enough = [&](std::span<const Estimate> done) {
    return shard.count == 1 && chains_agree(spread_of_chains(done, gram.groups()), options.mc_error);
  };
  try {
    std::vector<Estimate> found =
        problem.ordered
            ? sample_nodes(gram, problem.knowledge, sampler, problem.first_child(), units, workers)
            : sample_chains(gram, problem.knowledge, sampler, units, enough, workers);
    for (int i = 0; i < count(found); ++i) estimates[{run, units[i]}] = std::move(found[i]);
  } catch (const UnfittableEdge& edge) {
    throw InputError(
        "the required edge {} -> {} cannot be fitted: the child has too few rows for its required "
        "parents, or they are collinear. Give the edge a probability below 1.",
        problem.study.variables[edge.parent], problem.study.variables[edge.child]);
  }
}

}  // namespace

bool learns_priors(const FitOptions& options) {
  return options.model_prior == ModelPrior::automatic || options.model_prior == ModelPrior::learned;
}

Priors initial_priors(const Problem& problem, const FitOptions& options) {
  const int groups = count(problem.study.groups);
  if (options.model_prior == ModelPrior::uniform) {
    const StatePrior states = StatePrior::uniform(groups);
    return {states, std::min(1 - 1e-9, states.states() / (states.states() + 1)), true};
  }
  if (options.model_prior == ModelPrior::split && !problem.ordered) {
    throw InputError("--model-prior split counts a node's earlier variables, so it needs a full --order.");
  }
  return learns_priors(options) ? starting_priors(groups, problem.knowledge)
                                : Priors{StatePrior(groups), 0.5};
}

Problem single_group(const Problem& problem, int group) {
  Problem alone = with_groups(problem, {problem.study.groups[group]});
  std::fill(alone.knowledge.intervened.begin(), alone.knowledge.intervened.end(), 0);
  return alone;
}

Estimates sample_units(const Problem& problem, const Gram& gram, const FitOptions& options, int chains,
                       Shard shard, Workers& workers) {
  Estimates estimates;
  if (options.method != Method::sampler) return estimates;
  if (problem.start) throw InputError("--start goes only with --method local-search or global-search.");
  if (!options.separate || gram.groups() == 1) {
    sample_jointly(problem, gram, options, chains, shard, 0, estimates, workers);
    return estimates;
  }
  for (int k = 0; k < gram.groups(); ++k) {
    const Problem alone = single_group(problem, k);
    sample_jointly(alone, Gram(alone.study, workers), options, chains, shard, k, estimates, workers);
  }
  return estimates;
}

}  // namespace deltadag
