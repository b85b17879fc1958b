#include <gtest/gtest.h>

#include "deltadag/graph/essential.hpp"
#include "deltadag/posterior/combine.hpp"
#include "deltadag/search/sampler.hpp"
#include "published/studies.hpp"
#include "search/brute_force.hpp"

namespace deltadag {
namespace {

constexpr int kNodes = 5;
using Dag = std::array<unsigned, kNodes>;  // a node: its parents' bits

// Each DAG with the number of orders, of those that the tiers allow, that it follows.
std::map<Dag, double> count_orders(const Knowledge& knowledge) {
  std::map<Dag, double> orders;
  std::array<int, kNodes> order{0, 1, 2, 3, 4};
  do {
    if (!std::is_sorted(order.begin(), order.end(),
                        [&](int a, int b) { return knowledge.tier[a] < knowledge.tier[b]; }))
      continue;
    for (unsigned arcs = 0; arcs < 1U << (kNodes * (kNodes - 1) / 2); ++arcs) {
      Dag dag{};
      for (int late = 1, bit = 0; late < kNodes; ++late) {
        for (int early = 0; early < late; ++early) dag[order[late]] |= (arcs >> bit++ & 1) << order[early];
      }
      ++orders[dag];
    }
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

// Symmetric but for `forward`, which is (parent, child).
struct ExactPosterior {
  Matrix present{kNodes, kNodes};
  Matrix differing{kNodes, kNodes};
  Matrix forward{kNodes, kNodes};
  double total = 0;
};

ExactPosterior enumerate_dags(const Study& study, const Knowledge& knowledge, const Priors& priors) {
  const BruteForce brute(study, priors);
  std::map<std::pair<int, unsigned>, ParentSetWeight> weights;
  ExactPosterior exact;
  for (const auto& [dag, orders] : count_orders(knowledge)) {
    double weight = orders;
    std::vector<Arc> arcs;
    std::vector<bool> known;
    for (int child = 0; child < kNodes; ++child) {
      if (!weights.contains({child, dag[child]}))
        weights[{child, dag[child]}] = brute.weigh(child, dag[child]);
      weight *= weights[{child, dag[child]}].total *
                std::pow(priors.density / (1 - priors.density), std::popcount(dag[child]));
      for (int parent = 0; parent < kNodes; ++parent) {
        if (!has(dag[child], parent)) continue;
        arcs.push_back({parent, child});
        known.push_back(knowledge.tier[parent] != knowledge.tier[child]);
      }
    }
    exact.total += weight;
    const std::vector<bool> compelled = compelled_edges(kNodes, arcs, known);
    for (int a = 0; a < count(arcs); ++a) {
      const auto [parent, child] = arcs[a];
      const ParentSetWeight& own = weights[{child, dag[child]}];
      exact.present(child, parent) = exact.present(parent, child) += weight;
      exact.differing(child, parent) = exact.differing(parent, child) +=
          weight * own.differs[parent] / own.total;
      exact.forward(parent, child) += compelled[a] ? weight : weight / 2;
      exact.forward(child, parent) += compelled[a] ? 0 : weight / 2;
    }
  }
  return exact;
}

Posterior expect_exact_posterior(std::vector<Matrix> values, const Knowledge& knowledge = Knowledge(kNodes)) {
  const Study study = study_of(std::move(values));
  const int groups = count(study.groups);
  SamplerOptions options;
  options.priors = Priors{StatePrior(groups), 0.3, true};
  options.least_probability = 0;
  Workers workers;
  std::vector<int> chains(most_chains(kNodes, 1));
  std::iota(chains.begin(), chains.end(), 0);
  const auto enough = [&](std::span<const Estimate> done) {
    return chains_agree(spread_of_chains(done, groups), options.mc_error);
  };
  Posterior posterior =
      average_chains(sample_chains(Gram(study, workers), knowledge, options, chains, enough, workers));

  const ExactPosterior exact = enumerate_dags(study, knowledge, *options.priors);
  EXPECT_EQ(count(posterior.edges), kNodes * (kNodes - 1) / 2);
  for (const EdgePosterior& edge : posterior.edges) {
    SCOPED_TRACE(testing::Message() << edge.parent << " -> " << edge.child);
    const double present = exact.present(edge.parent, edge.child);
    EXPECT_NEAR(edge.p_edge(), present / exact.total, 0.03);
    EXPECT_NEAR(edge.p_differs(all_of(groups)), exact.differing(edge.parent, edge.child) / exact.total, 0.03);
    if (present < 0.05 * exact.total) continue;
    EXPECT_NEAR(edge.p_direction, exact.forward(edge.parent, edge.child) / present, 0.05);
  }
  return posterior;
}

std::vector<double> directions_of_edges(const Posterior& posterior) {
  std::vector<double> directions;
  for (const EdgePosterior& edge : posterior.edges) {
    if (edge.p_edge() > 0.5) directions.push_back(edge.p_direction);
  }
  return directions;
}

TEST(Chains, LeaveAStarAndAChainUndirected) {
  Random random(1);
  const std::vector<PlantedEdge> star{{0, 1, 0.8}, {0, 2, 0.8}, {0, 3, -0.8}, {0, 4, 0.8}};
  const std::vector<PlantedEdge> chain{{0, 1, 0.8}, {1, 2, 0.8}, {2, 3, -0.8}, {3, 4, 0.8}};
  for (const auto& edges : {star, chain}) {
    const auto directions =
        directions_of_edges(expect_exact_posterior({planted_rows(150, kNodes, edges, random)}));
    EXPECT_EQ(directions.size(), 4);
    for (const double direction : directions) EXPECT_LT(direction, 0.6);
  }
}

TEST(Chains, DirectAColliderAndWhatFollowsIt) {
  Random random(7);
  const Matrix values = planted_rows(500, kNodes, {{0, 2, 0.8}, {1, 2, 0.8}, {2, 3, 0.8}}, random);
  const auto directions = directions_of_edges(expect_exact_posterior({values}));
  EXPECT_EQ(directions.size(), 3);
  for (const double direction : directions) EXPECT_GT(direction, 0.9);
}

TEST(Chains, MatchEnumerationOnDenseGraphs) {
  Random random(3);
  for (const int rows : {25, 60, 150, 150}) {
    std::vector<PlantedEdge> edges;
    for (int child = 1; child < kNodes; ++child) {
      for (int parent = 0; parent < child; ++parent)
        edges.push_back({parent, child, random.chance(0.7) ? random.uniform(-1, 1) : 0});
    }
    expect_exact_posterior({planted_rows(rows, kNodes, edges, random)});
  }
}

TEST(Chains, CrossBetweenTheOrdersOfATriangleThatDiffers) {
  Random random(5);
  expect_exact_posterior({planted_rows(150, kNodes, {{0, 1, 1.5}, {0, 2, 1}, {1, 2, 0.7}}, random),
                          planted_rows(150, kNodes, {{0, 1, 0.6}, {0, 2, -1}, {1, 2, 0.7}}, random)});
}

TEST(Chains, MatchEnumerationWithTwoGroupsAndWithTiers) {
  Random random(4);
  const std::vector values{
      planted_rows(50, kNodes, {{0, 1, 0.7}, {1, 2, 0.6}, {0, 3, 0.5}, {2, 3, 0.5}, {3, 4, 0.4}}, random),
      planted_rows(50, kNodes, {{0, 1, 0.7}, {0, 3, 0.5}, {2, 3, 1.0}, {3, 4, 0.4}}, random)};
  expect_exact_posterior(values);
  Knowledge tiers(kNodes);
  tiers.tier = {0, 0, 1, 1, 1};
  expect_exact_posterior(values, tiers);
}

}  // namespace
}  // namespace deltadag
