#include "deltadag/graph/skeleton.hpp"

#include <gtest/gtest.h>

#include <Eigen/LU>
#include <bit>

#include "deltadag/graph/separation.hpp"
#include "graph/small_graphs.hpp"

namespace deltadag {
namespace {

/// The precision matrix of a linear model on the DAG, with slopes too irregular to cancel.
Eigen::MatrixXd generic_precision(int nodes, const std::vector<Arc>& dag, Random& random) {
  Eigen::MatrixXd root = Eigen::MatrixXd::Identity(nodes, nodes);
  for (const Arc arc : dag) root(arc.child, arc.parent) = random.uniform(0.5, 1);
  return root.transpose() * root;
}

TEST(Skeleton, MoralGraphIsThePatternOfThePrecisionMatrix) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const auto dag = random_small_dag(7, random);
    const Eigen::MatrixXd precision = generic_precision(7, dag, random);
    MixedGraph expected;
    for (int i = 0; i < 7; ++i) {
      for (int j = i + 1; j < 7; ++j) {
        if (precision(i, j) != 0) expected.push_back({i, j});
      }
    }
    ASSERT_EQ(moral_graph(7, dag), expected);
  }
}

TEST(Separation, HoldsExactlyWhereThePartialCorrelationIsZero) {
  Random random(2);
  int separated = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const auto dag = random_small_dag(6, random);
    const Eigen::MatrixXd covariance = generic_precision(6, dag, random).inverse();
    const int size = 2 + random.below(5);
    const Eigen::MatrixXd precision = covariance.topLeftCorner(size, size).inverse();
    std::vector<int> given(size - 2);
    std::iota(given.begin(), given.end(), 2);
    const auto walk = open_walk(Digraph(6, dag), std::vector{0}, std::vector{1}, given);
    ASSERT_EQ(walk.empty(), std::abs(precision(0, 1)) < 1e-11) << trial;
    separated += walk.empty();
  }
  EXPECT_GT(separated, 100);
}

TEST(Skeleton, IsDecomposableExactlyWhereSomeOrientationHasNoVStructure) {
  Random random(3);
  for (int trial = 0; trial < 150; ++trial) {
    const auto dag = random_small_dag(6, random);
    const auto all = orientations(6, dag);
    const auto cliques = decompose(6, skeleton(dag));
    ASSERT_EQ(cliques.has_value(),
              std::any_of(all.begin(), all.end(), [](auto& arcs) { return v_structures(arcs).empty(); }));
    if (!cliques) continue;

    const auto is_clique = [&](unsigned set) {
      int edges = 0;
      for (const Arc arc : dag) edges += (set >> arc.parent & set >> arc.child & 1) != 0;
      return 2 * edges == std::popcount(set) * (std::popcount(set) - 1);
    };
    std::multiset<unsigned> expected;
    for (unsigned set = 1; set < 64; ++set) {
      bool maximal = is_clique(set);
      for (unsigned node = 1; node < 64; node *= 2) maximal &= (set & node) != 0 || !is_clique(set | node);
      if (maximal) expected.insert(set);
    }
    std::multiset<unsigned> found;
    for (const auto& clique : *cliques) {
      found.insert(std::accumulate(clique.begin(), clique.end(), 0U,
                                   [](unsigned set, int node) { return set | 1U << node; }));
    }
    ASSERT_EQ(found, expected) << trial;
  }
}

TEST(Skeleton, EssentialGraphsAgreeExactlyWhereTheVStructuresDo) {
  Random random(4);
  for (int trial = 0; trial < 30; ++trial) {
    const auto dag = random_small_dag(5, random);
    for (const auto& other : orientations(5, dag)) {
      ASSERT_EQ(disagreements(essential_graph(5, dag), essential_graph(5, other)).empty(),
                v_structures(dag) == v_structures(other));
    }
  }
}

TEST(Skeleton, MakePerfectKeepsEveryArcAndLeavesNoVStructure) {
  const std::vector<Arc> dag{{0, 3}, {1, 4}, {2, 4}, {3, 4}};
  const std::vector<Arc> perfect = make_perfect(5, dag, 100).value();
  EXPECT_TRUE(v_structures(perfect).empty());
  for (const Arc arc : dag) EXPECT_TRUE(adjacent_in(perfect, arc.parent, arc.child));
  EXPECT_EQ(perfect.size(), 9U);
  EXPECT_FALSE(make_perfect(5, dag, 8));
}

}  // namespace
}  // namespace deltadag
