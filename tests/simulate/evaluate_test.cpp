#include "deltadag/simulate/evaluate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>

#include "deltadag/base/error.hpp"
#include "deltadag/base/random.hpp"
#include "deltadag/simulate/ranking.hpp"
#include "deltadag/simulate/simulate.hpp"

namespace deltadag {
namespace {

double score_of(const Evaluation& result, const std::string& target, const char* column) {
  const Texts& targets = result.scores.texts("target");
  return result.scores.numbers(column).at(std::find(targets.begin(), targets.end(), target) -
                                          targets.begin());
}

RC_GTEST_PROP(Ranking, MatchesTheDefinitions, (std::uint64_t seed)) {
  Random random(seed);
  std::vector<RankedCase> cases{{random.uniform(), true}};
  for (int i = random.below(30); i > 0; --i) cases.push_back({random.below(5) / 4.0, random.chance(0.4)});
  const Ranking ranking(cases, count(cases) + 3);
  cases.insert(cases.end(), 3, {0, false});

  double wins = 0;
  double precisions = 0;
  for (const RankedCase a : cases) {
    if (!a.is_true) continue;
    double above = 0;
    double true_above = 0;
    for (const RankedCase b : cases) {
      if (!b.is_true) wins += a.score == b.score ? 0.5 : a.score > b.score;
      above += b.score >= a.score;
      true_above += b.score >= a.score && b.is_true;
    }
    precisions += true_above / above;
  }
  RC_ASSERT(std::abs(ranking.auc() - wins / ranking.positives() / ranking.negatives()) < 1e-12);
  RC_ASSERT(std::abs(ranking.average_precision() - precisions / ranking.positives()) < 1e-12);
}

TEST(Evaluate, GivesATruthFullMarks) {
  SimulateOptions design;
  design.shared = 0.6;
  const Table truth = simulate({}, design).truth;
  const Evaluation result = evaluate({truth, {}, truth, {}}, {});
  EXPECT_THAT(result.scores.numbers("auc"), testing::ElementsAre(1, 1, 1, 1, 1));
  EXPECT_THAT(result.distances.numbers("shd_essential"), testing::ElementsAre(0, 0));
}

TEST(Evaluate, CountsAWorkedExample) {
  const Table truth{"truth",
                    {{"from", Texts{"a", "b", "c"}},
                     {"to", Texts{"b", "c", "d"}},
                     {"slope_x", Numbers{1, 1, 1}},
                     {"slope_y", Numbers{1, 2, 0}},
                     {"effect_x", Numbers{0.5, 0.5, 0.5}},
                     {"effect_y", Numbers{0.1, 0.65, 0}}},
                    {}};
  const Table edges{"edges",
                    {{"from", Texts{"b", "b", "a"}},
                     {"to", Texts{"a", "c", "d"}},
                     {"call", Texts{"shared", "changed", "gained"}},
                     {"p_edge", Numbers{1, 1, 0.6}},
                     {"p_in_y", Numbers{1, 1, 0.6}},
                     {"p_in_x", Numbers{1, 1, 0}},
                     {"p_differs", Numbers{0.1, 0.9, 0.6}},
                     {"p_shared", Numbers{0.9, 0.1, 0}},
                     {"p_changed", Numbers{0.1, 0.9, 0}}},
                    {}};
  const Evaluation result = evaluate({edges, {}, truth, {"e"}}, {0.5, {0.1, 0.2}, 0});
  EXPECT_DOUBLE_EQ(score_of(result, "overall", "tpr"), 4.0 / 5);
  EXPECT_DOUBLE_EQ(score_of(result, "overall", "fpr"), 1.0 / 15);
  EXPECT_DOUBLE_EQ(score_of(result, "common", "auc"), 1);
  EXPECT_DOUBLE_EQ(score_of(result, "differs", "auc"), (8 + 3.0) / 16);
  EXPECT_DOUBLE_EQ(score_of(result, "called_differs", "precision"), 0.5);
  EXPECT_EQ(score_of(result, "changed>0.1", "true"), 1);
  EXPECT_EQ(score_of(result, "changed>0.2", "true"), 0);
  // The groups are y, then x. Reversing a -> b keeps the equivalence class.
  EXPECT_THAT(result.distances.numbers("missing"), testing::ElementsAre(0, 1));
  EXPECT_THAT(result.distances.numbers("extra"), testing::ElementsAre(1, 0));
  EXPECT_THAT(result.distances.numbers("shd"), testing::ElementsAre(2, 2));
  EXPECT_THAT(result.distances.numbers("shd_essential"), testing::ElementsAre(1, 1));
}

TEST(Evaluate, RefusesTablesAboutOtherVariables) {
  const Table one{"one", {{"from", Texts{"a"}}, {"to", Texts{"b"}}}, {}};
  const Table other{"other", {{"from", Texts{"A1"}}, {"to", Texts{"B1"}}}, {}};
  EXPECT_THROW(evaluate({one, {}, other, {}}, {}), InputError);
}

}  // namespace
}  // namespace deltadag
