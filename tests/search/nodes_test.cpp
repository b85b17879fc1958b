#include <gtest/gtest.h>

#include "deltadag/search/sampler.hpp"
#include "published/studies.hpp"
#include "search/brute_force.hpp"

namespace deltadag {
namespace {

Estimate sample_last_node(const Study& study, const SamplerOptions& options,
                          double storage = Gram::kStorageBytes) {
  Workers workers;
  Knowledge knowledge(study.size());
  std::iota(knowledge.tier.begin(), knowledge.tier.end(), 0);
  const int child = study.size() - 1;
  return sample_nodes(Gram(study, workers, storage), knowledge, options, child, {&child, 1}, workers).front();
}

void expect_enumerated_posterior(const Study& study, bool enumerate, double tolerance) {
  const int groups = count(study.groups);
  const int child = study.size() - 1;
  SamplerOptions options;
  options.priors = Priors{StatePrior(groups), 0.3};
  options.enumerate = enumerate;
  options.mc_error = 0.005;
  options.least_probability = 0;

  const BruteForce brute(study, *options.priors);
  std::vector<double> present(child);
  std::vector<double> differing(child);
  double total = 0;
  for (unsigned parents = 0; parents < 1U << child; ++parents) {
    const int p = std::popcount(parents);
    const double prior = std::beta(1 + p, child - p + 0.7 / 0.3);
    const ParentSetWeight weight = brute.weigh(child, parents);
    total += prior * weight.total;
    for (int v = 0; v < child; ++v) {
      present[v] += has(parents, v) ? prior * weight.total : 0;
      differing[v] += prior * weight.differs[v];
    }
  }
  const auto uncertain = [&](double p) { return std::abs(p / total - 0.5) < 0.45; };
  EXPECT_TRUE(std::ranges::any_of(present, uncertain) || std::ranges::any_of(differing, uncertain));

  const Estimate estimate = sample_last_node(study, options);
  ASSERT_EQ(count(estimate.edges), child);
  for (const EdgePosterior& edge : estimate.edges) {
    EXPECT_NEAR(edge.p_edge(), present[edge.parent] / total, tolerance);
    EXPECT_NEAR(edge.p_differs(all_of(groups)), differing[edge.parent] / total, tolerance);
  }
}

// The last variable depends on v0, which v1 copies at a correlation of 0.99, and on v2 in the first group.
Study rival_parents(int groups, int candidates, std::uint64_t seed) {
  Random random(seed);
  std::vector<Matrix> values(groups);
  for (int k = 0; k < groups; ++k) {
    values[k] = planted_rows(40, candidates + 1,
                             {{0, 1, 7}, {0, candidates, 0.7}, {2, candidates, k == 0 ? 0.5 : 0}}, random);
  }
  return study_of(std::move(values));
}

TEST(NodeSampler, MatchesEnumerationWithOneGroup) {
  for (const int seed : {1, 2, 3}) expect_enumerated_posterior(rival_parents(1, 10, seed), false, 0.02);
}

TEST(NodeSampler, MatchesEnumerationWithTwoGroups) {
  expect_enumerated_posterior(study_of(reference_groups(2)), false, 0.02);
  for (const int seed : {1, 2}) expect_enumerated_posterior(rival_parents(2, 4, seed), false, 0.02);
}

TEST(NodeSampler, MatchesEnumerationWithThreeGroups) {
  Random random(4);
  std::vector<Matrix> values;
  for (const double slope : {0.6, 0.6, 0.1})
    values.push_back(planted_rows(40, 3, {{0, 1, 1}, {0, 2, slope}, {1, 2, 0.3}}, random));
  expect_enumerated_posterior(study_of(std::move(values)), false, 0.02);
}

TEST(NodeSampler, EnumeratesSmallNodesExactly) {
  expect_enumerated_posterior(rival_parents(1, 7, 1), true, 1e-9);
  expect_enumerated_posterior(rival_parents(2, 3, 1), true, 1e-4);
}

TEST(NodeSampler, FindsHiddenAndRivalParentsAmongMany) {
  Random random(5);
  // v10 is uncorrelated with the child, and v31 all but copies v30.
  const Study study = study_of({planted_rows(
      200, 400, {{10, 20, 1}, {30, 31, 200}, {20, 399, 1}, {10, 399, -1}, {30, 399, 1}}, random)});
  for (const double storage : {0.0, Gram::kStorageBytes}) {
    std::map<int, double> present;
    for (const EdgePosterior& edge : sample_last_node(study, {}, storage).edges)
      present[edge.parent] = edge.p_edge();
    EXPECT_GT(present[10], 0.99);
    EXPECT_GT(present[20], 0.99);
    EXPECT_NEAR(present[30], 0.5, 0.1);
    EXPECT_NEAR(present[31], 0.5, 0.1);
  }
}

}  // namespace
}  // namespace deltadag
