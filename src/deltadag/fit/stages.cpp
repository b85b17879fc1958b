#include "deltadag/fit/stages.hpp"

#include "deltadag/fit/describe.hpp"
#include "deltadag/fit/infer.hpp"
#include "deltadag/fit/replicates.hpp"
#include "deltadag/fit/sample.hpp"
#include "deltadag/fit/stability.hpp"
#include "deltadag/search/sampler.hpp"
#include "deltadag/tables/calls.hpp"
#include "deltadag/tables/rounding.hpp"
#include "deltadag/tables/tables.hpp"

namespace deltadag {
namespace {

std::vector<Identity> identities_in(const Estimates& estimates) {
  std::vector<Identity> identities;
  for (const auto& [unit, estimate] : estimates)
    identities.insert(identities.end(), estimate.identities.begin(), estimate.identities.end());
  return identities;
}

Parts compute(const Problem& problem, const Gram& gram, const FitOptions& options, Shard shard,
              Workers& workers) {
  Parts parts;
  parts.estimates =
      sample_units(problem, gram, options, most_chains(gram.size(), options.effort), shard, workers);
  if (identities_in(parts.estimates).empty()) run_replicates(problem, options, shard, parts, workers);
  return parts;
}

void add_stability(Result& result, const Inference& inference, std::span<const int> listed,
                   const Parts& parts) {
  if (!parts.permutations.empty()) {
    result.run.global_test = global_test(parts.permutations);
    result.edges.add("fdr_permutation",
                     rounded(permutation_fdr(result.edges.numbers("p_differs"), parts.permutations)));
  }
  if (parts.resamples.empty()) return;
  std::vector<const EdgePosterior*> edges;
  for (const int e : listed) edges.push_back(&inference.posterior.edges[e]);
  result.edges.add("bootstrap_edge",
                   rounded(bootstrap_shares(edges, parts.resamples, &PairProbabilities::p_edge)));
  if (result.run.groups.size() == 1) return;
  result.edges.add("bootstrap_differs",
                   rounded(bootstrap_shares(edges, parts.resamples, &PairProbabilities::p_differs)));
}

Result tabulate(const Problem& problem, const Gram& gram, const FitOptions& options, Parts parts,
                Workers& workers) {
  const Study& study = problem.study;
  SearchRecord record;
  const Inference inference = infer(problem, gram, options, std::move(parts.estimates), record, workers);
  const std::vector<int> listed = listed_edges(inference, options.min_probability);

  Result result;
  result.run = describe_run(problem, options, record);
  result.edges = edge_table(study, gram, inference, listed, {result.run.calibrated, options.min_difference});
  add_stability(result, inference, listed, parts);
  const std::vector<int> ranked = assign_calls(result, options.fdr);
  result.nodes = node_table(study, gram, inference, problem.columns);
  result.states = state_table(study, inference, listed);
  result.graphs = graph_table(study, gram, inference.posterior, problem.knowledge);
  result.models = std::move(record.models);
  if (Column* column = result.models.find("probability"))
    column->values = rounded(result.models.numbers("probability"));
  if (study.has_rows && !options.no_values) {
    const Texts& calls = result.edges.texts("call");
    std::vector<int> called;
    for (int row = 0; row < count(calls) && !calls[row].empty(); ++row) called.push_back(listed[ranked[row]]);
    result.points = point_table(study, gram, inference, called, workers);
  }
  return result;
}

}  // namespace

Parts compute_parts(const Problem& problem, const FitOptions& options, Shard shard, Workers& workers) {
  return compute(problem, Gram(problem.study, workers), options, shard, workers);
}

Result conclude(Problem problem, const FitOptions& options, std::optional<Parts> parts, Workers& workers) {
  // With more variables than rows, only the search can meet an exact linear relation. It then starts over.
  for (;; parts.reset()) {
    const Gram gram(problem.study, workers);
    if (!parts) parts = compute(problem, gram, options, {}, workers);
    std::vector<Identity> identities = identities_in(parts->estimates);
    if (identities.empty()) return tabulate(problem, gram, options, std::move(*parts), workers);
    break_identities(problem, std::move(identities));
  }
}

}  // namespace deltadag
