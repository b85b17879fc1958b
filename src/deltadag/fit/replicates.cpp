#include "deltadag/fit/replicates.hpp"

#include "deltadag/base/error.hpp"
#include "deltadag/fit/infer.hpp"
#include "deltadag/fit/sample.hpp"
#include "deltadag/prepare/resample.hpp"

namespace deltadag {
namespace {

// Many replicates average out the Monte Carlo error of each, so each gets one short chain.
Replicate refit(const Problem& problem, FitOptions options, Random random, Workers& workers) {
  constexpr double kEffortShare = 0.02;
  constexpr double kLeastError = 0.05;
  options.effort *= kEffortShare;
  options.mc_error = std::max(options.mc_error, kLeastError);
  options.min_probability = kLeastRelevant;
  options.seed = random.bits();

  const Gram gram(problem.study, workers);
  SearchRecord record;
  const Inference inference =
      infer(problem, gram, options, sample_units(problem, gram, options, 1, {}, workers), record, workers);
  Replicate replicate;
  for (int e = 0; e < count(inference.compared); ++e) {
    const EdgePosterior& edge = inference.posterior.edges[e];
    const double p_differs = edge.p_differs(inference.compared[e]);
    if (edge.p_edge() < 0.5 && p_differs < kLeastReplicated) continue;
    replicate.push_back(
        {std::min(edge.parent, edge.child), std::max(edge.parent, edge.child), edge.p_edge(), p_differs});
  }
  return replicate;
}

std::map<int, Replicate> replicate(const Problem& problem, const FitOptions& options, std::string_view stage,
                                   int replicates, Shard shard, Workers& workers,
                                   const std::function<std::vector<Group>(int, Random&)>& draw_groups) {
  std::vector<int> numbers;
  std::map<int, Replicate> found;
  for (int number = shard.index; number < replicates; number += shard.count) {
    numbers.push_back(number);
    found[number];
  }
  workers.for_each(stage, count(numbers), [&](int i) {
    Random random = Random(options.seed).stream(stage).stream(numbers[i]);
    const Problem drawn = with_groups(problem, draw_groups(numbers[i], random));
    found.at(numbers[i]) = refit(drawn, options, random, workers);
  });
  return found;
}

}  // namespace

void run_replicates(const Problem& problem, const FitOptions& options, Shard shard, Parts& parts,
                    Workers& workers) {
  const Study& study = problem.study;
  if (options.permutations > 0) {
    if (study.groups.size() == 1)
      throw InputError("--permutations shuffles the group labels, so it needs two groups or more.");
    parts.permutations = replicate(problem, options, "Permutations", options.permutations + 1, shard, workers,
                                   [&](int number, Random& random) {
                                     return number == 0 ? study.groups : permute_groups(study, random);
                                   });
  }
  parts.resamples = replicate(problem, options, "Bootstrap", options.bootstrap, shard, workers,
                              [&](int, Random& random) { return resample_groups(study, random); });
}

}  // namespace deltadag
