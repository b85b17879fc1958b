#include "deltadag/fit/infer.hpp"

#include <algorithm>

#include "deltadag/fit/sample.hpp"
#include "deltadag/posterior/combine.hpp"
#include "deltadag/posterior/compared.hpp"
#include "deltadag/posterior/temper.hpp"
#include "deltadag/published/search.hpp"
#include "deltadag/search/sampler.hpp"

namespace deltadag {
namespace {

Priors mean_priors(const Problem& problem, const FitOptions& options, std::span<const Estimate> units) {
  Priors priors = initial_priors(problem, options);
  if (problem.ordered) units = units.first(1);
  std::vector<double> weights(priors.states.classes());
  priors.density = priors.narrowing = priors.noise_scale = 0;
  for (const Estimate& unit : units) {
    priors.density += unit.density / count(units);
    priors.narrowing += unit.narrowing / count(units);
    priors.noise_scale += unit.noise_scale / count(units);
    for (int c = 0; c < count(weights); ++c) weights[c] += unit.state_weights[c] / count(units);
  }
  priors.states.set_weights(std::move(weights));
  return priors;
}

// Shards run every chain. One process stops at the first wave that agrees, so this does too.
void keep_needed_chains(std::vector<Estimate>& chains, int groups, double target, SearchRecord& record) {
  int kept = kFirstWave / 2;
  Errors errors;
  do {
    kept = std::min(2 * kept, count(chains));
    errors = spread_of_chains(std::span(chains).first(kept), groups);
  } while (kept < count(chains) && !chains_agree(errors, target));
  chains.resize(kept);
  record.errors.add(errors);
  record.chains = std::max(record.chains, kept);
}

Posterior join_units(const Problem& problem, const FitOptions& options, Estimates& estimates, int run,
                     SearchRecord& record) {
  std::vector<Estimate> units;
  for (auto& [key, estimate] : estimates) {
    if (key.first == run) units.push_back(std::move(estimate));
  }
  if (!problem.ordered) keep_needed_chains(units, count(problem.study.groups), options.mc_error, record);
  for (const Estimate& unit : units) {
    record.capped.insert(record.capped.end(), unit.capped.begin(), unit.capped.end());
    record.errors.add(unit.errors);
  }
  record.priors = mean_priors(problem, options, units);
  return problem.ordered ? join_nodes(units, problem.study.size(), problem.first_child())
                         : average_chains(units);
}

Posterior search(const Problem& problem, const Gram& gram, const FitOptions& options, Estimates& estimates,
                 int run, SearchRecord& record, Workers& workers) {
  if (options.method == Method::sampler) return join_units(problem, options, estimates, run, record);
  const auto target = problem.targeted ? std::optional(problem.first_child()) : std::nullopt;
  PublishedResult found =
      published_search(problem.study, gram, problem.knowledge, options, problem.start, target, workers);
  record.notes.insert(record.notes.end(), found.notes.begin(), found.notes.end());
  if (options.separate)
    found.models.add("group", Texts(found.models.rows(), problem.study.groups.front().name));
  append_rows(record.models, std::move(found.models));
  return std::move(found.posterior);
}

Posterior search_separately(const Problem& problem, const FitOptions& options, Estimates& estimates,
                            SearchRecord& record, Workers& workers) {
  std::vector<Posterior> groups;
  for (int k = 0; k < count(problem.study.groups); ++k) {
    const Problem alone = single_group(problem, k);
    groups.push_back(search(alone, Gram(alone.study, workers), options, estimates, k, record, workers));
  }
  record.priors.reset();
  return multiply_groups(groups);
}

void list_every_pair(Posterior& posterior, const Problem& problem) {
  const int size = problem.study.size();
  std::vector<std::vector<bool>> listed(size);
  const std::vector<int> rank = posterior.ranks();
  for (int v = 0; v < size; ++v) listed[v].resize(v);
  for (const EdgePosterior& edge : posterior.edges)
    listed[std::max(edge.parent, edge.child)][std::min(edge.parent, edge.child)] = true;
  const Knowledge& knowledge = problem.knowledge;
  for (int high = problem.first_child(); high < size; ++high) {
    for (int low = 0; low < high; ++low) {
      if (listed[high][low]) continue;
      const bool either = knowledge.tiers_allow(low, high) && knowledge.tiers_allow(high, low);
      const bool forward = either ? rank[low] < rank[high] : knowledge.tiers_allow(low, high);
      posterior.edges.push_back(
          {forward ? low : high, forward ? high : low, {}, either ? 0.5 : 1, either ? 0.5 : 1});
    }
  }
}

}  // namespace

Inference infer(const Problem& problem, const Gram& gram, const FitOptions& options, Estimates estimates,
                SearchRecord& record, Workers& workers) {
  Inference inference;
  Posterior& posterior = inference.posterior =
      options.separate && gram.groups() > 1 ? search_separately(problem, options, estimates, record, workers)
                                            : search(problem, gram, options, estimates, 0, record, workers);
  if (options.min_probability == 0) list_every_pair(posterior, problem);
  choose_compared_groups(inference, gram, problem.knowledge);
  inference.regressions = fit_regressions(problem.study, gram, posterior, inference.compared,
                                          std::min(options.min_probability, kLeastRelevant), workers);
  if (record.priors) {
    const std::vector<Support> support =
        robust_support(inference, problem.study, problem.knowledge, options.moment, *record.priors, workers);
    temper_differences(inference, support, learns_priors(options), record.priors->states);
  }
  return inference;
}

}  // namespace deltadag
