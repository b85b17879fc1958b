#include "deltadag/graph/essential.hpp"

#include <gtest/gtest.h>

#include "graph/small_graphs.hpp"

namespace deltadag {
namespace {

std::vector<bool> compelled_by_enumeration(int nodes, const std::vector<Arc>& arcs,
                                           const std::vector<bool>& known) {
  const auto colliders = v_structures(arcs);
  std::vector<bool> compelled(arcs.size(), true);
  for (const auto& other : orientations(nodes, arcs)) {
    bool allowed = true;
    for (int i = 0; i < count(arcs); ++i) allowed &= !known[i] || other[i] == arcs[i];
    if (!allowed || v_structures(other) != colliders) continue;
    for (int i = 0; i < count(arcs); ++i) compelled[i] = compelled[i] && other[i] == arcs[i];
  }
  return compelled;
}

TEST(Essential, MatchesEnumerationOfTheEquivalenceClass) {
  Random random(1);
  for (int trial = 0; trial < 1500; ++trial) {
    const int nodes = trial % 10 == 0 ? 6 : 3 + random.below(3);
    const auto arcs = random_small_dag(nodes, random);
    std::vector<bool> known(arcs.size());
    for (int i = 0; i < count(arcs); ++i) known[i] = random.chance(trial % 3 * 0.15);
    ASSERT_EQ(compelled_edges(nodes, arcs, known), compelled_by_enumeration(nodes, arcs, known)) << trial;
  }
}

TEST(Essential, KnowledgeRunsDownALongChain) {
  const int nodes = 20000;
  std::vector<Arc> chain;
  for (int node = 1; node < nodes; ++node) chain.push_back({node - 1, node});
  std::vector<bool> known(chain.size());
  EXPECT_EQ(compelled_edges(nodes, chain), known);
  known[0] = true;
  EXPECT_EQ(compelled_edges(nodes, chain, known), std::vector<bool>(chain.size(), true));
}

TEST(Essential, RefusesACycle) {
  EXPECT_THROW(compelled_edges(3, std::vector<Arc>{{0, 1}, {1, 2}, {2, 0}}), std::invalid_argument);
}

}  // namespace
}  // namespace deltadag
