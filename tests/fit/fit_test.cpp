#include "deltadag/fit/fit.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "deltadag/base/error.hpp"
#include "deltadag/tables/calls.hpp"
#include "published/studies.hpp"

namespace deltadag {
namespace {

FitInput input_of(const std::vector<Matrix>& groups, bool ordered = true) {
  FitInput input;
  for (const Matrix& values : groups) {
    Table& table = input.data.emplace_back();
    table.source = input.group_names.emplace_back("g" + std::to_string(input.data.size() - 1));
    for (int v = 0; v < values.columns(); ++v)
      table.add("v" + std::to_string(v), Numbers(values.column(v).begin(), values.column(v).end()));
  }
  input.order.columns = ordered;
  return input;
}

// One edge of each kind: shared, lost, gained, changed and flipped.
std::vector<Matrix> five_kinds(int rows, std::uint64_t seed = 1) {
  Random random(seed);
  return {planted_rows(rows, 7, {{0, 1, 0.8}, {1, 2, 0.8}, {3, 4, 0.4}, {4, 5, 0.7}}, random),
          planted_rows(rows, 7, {{0, 1, 0.8}, {2, 3, 0.8}, {3, 4, 1.2}, {4, 5, -0.7}}, random)};
}

// By the two names in alphabetical order, whichever way the edge points.
std::map<std::string, int> rows_by_pair(const Result& result) {
  std::map<std::string, int> rows;
  for (int row = 0; row < result.edges.rows(); ++row) {
    const auto [low, high] = std::minmax(result.edges.texts("from")[row], result.edges.texts("to")[row]);
    rows[low + high] = row;
  }
  return rows;
}

std::map<std::string, std::string> calls_of(const Result& result) {
  std::map<std::string, std::string> calls;
  for (const auto& [pair, row] : rows_by_pair(result)) {
    if (result.edges.numbers("p_edge")[row] > 0.9) calls[pair] = result.edges.texts("call")[row];
  }
  return calls;
}

double value_of(const Result& result, const std::string& pair, std::string_view column) {
  return result.edges.numbers(column)[rows_by_pair(result).at(pair)];
}

FitOptions listing_all() {
  FitOptions options;
  options.min_probability = 0;
  return options;
}

Table beliefs(Texts from, Texts to, Numbers probabilities) {
  Table table = graph_table(std::move(from), std::move(to));
  table.add("probability", std::move(probabilities));
  return table;
}

TEST(Fit, NamesEachKindOfDifferenceWithSlopesInTheUsersUnits) {
  std::vector<Matrix> groups = five_kinds(400);
  for (Matrix& values : groups) {
    for (double& value : values.column(5)) value *= 1000;
  }
  const Result result = fit(input_of(groups), {});
  EXPECT_EQ(calls_of(result), (std::map<std::string, std::string>{{"v0v1", "shared"},
                                                                  {"v1v2", "lost"},
                                                                  {"v2v3", "gained"},
                                                                  {"v3v4", "changed"},
                                                                  {"v4v5", "flipped"}}));
  EXPECT_NEAR(value_of(result, "v4v5", "slope_g0"), 700, 120);
  EXPECT_NEAR(value_of(result, "v4v5", "difference_g1"), -1400, 150);
  EXPECT_TRUE(result.run.convergence.value_or(Convergence{}).converged);
}

TEST(Fit, DependsOnNeitherThreadsNorTheOrderOfColumns) {
  FitOptions options;
  options.effort = 0.1;
  options.threads = 1;
  options.permutations = options.bootstrap = 2;
  FitInput input = input_of(five_kinds(60), false);
  const Result first = fit(input, options);
  options.threads = 3;
  for (Table& table : input.data) std::reverse(table.columns.begin(), table.columns.end());
  const Result second = fit(input, options);
  for (const char* column :
       {"p_edge", "p_differs", "p_direction", "slope_g1", "fdr_permutation", "bootstrap_edge"}) {
    EXPECT_EQ(first.edges.numbers(column), second.edges.numbers(column)) << column;
  }
  EXPECT_EQ(second.nodes.texts("variable").front(), "v6");
}

TEST(Fit, KeepsToThePrior) {
  for (const bool ordered : {true, false}) {
    FitInput input = input_of(five_kinds(200), ordered);
    input.prior = beliefs({"v0", "v1", "v0"}, {"v1", "v0", "v6"}, {0, 0, 1});
    const Result result = fit(input, listing_all());
    EXPECT_EQ(value_of(result, "v0v1", "p_edge"), 0);
    EXPECT_EQ(value_of(result, "v0v6", "p_edge"), 1);
    EXPECT_EQ(value_of(result, "v0v6", "p_direction"), 1);
    EXPECT_GT(value_of(result, "v4v5", "p_differs"), 0.99);
  }
}

TEST(Fit, AnInterventionIsNoDiscoveryAndDirectsItsEdges) {
  Random random(2);
  FitInput input = input_of(
      {planted_rows(300, 3, {{0, 1, 1}, {1, 2, 1}}, random), planted_rows(300, 3, {{1, 2, 1}}, random)},
      false);
  input.interventions.emplace();
  input.interventions->add("group", Texts{"g1"});
  input.interventions->add("target", Texts{"v1"});
  const Result result = fit(input, {});
  for (const char* pair : {"v0v1", "v1v2"}) {
    EXPECT_LT(value_of(result, pair, "p_differs"), 0.1);
    EXPECT_GT(value_of(result, pair, "p_direction"), 0.9);
    EXPECT_EQ(result.edges.texts("from")[rows_by_pair(result).at(pair)], std::string(pair, 2));
  }
}

TEST(Fit, AGroupWithoutPowerOrVariationLeavesAnEdgeUndecided) {
  Random random(3);
  std::vector groups{planted_rows(600, 4, {{0, 1, 0.25}, {2, 3, 1}}, random),
                     planted_rows(8, 4, {{0, 1, 0.25}}, random)};
  std::ranges::fill(groups[1].column(2), 7);
  EXPECT_EQ(calls_of(fit(input_of(groups), {})),
            (std::map<std::string, std::string>{{"v0v1", "undecided"}, {"v2v3", "undecided"}}));
}

TEST(Fit, AGroupThatLacksAParentGainsNoEdge) {
  for (const bool ordered : {true, false}) {
    Random random(8);
    const std::vector<PlantedEdge> chain{{0, 1, 1}, {1, 2, 1}};
    std::vector groups{planted_rows(300, 4, chain, random), planted_rows(300, 4, chain, random)};
    std::ranges::fill(groups[1].column(1), NAN);
    const Result result = fit(input_of(groups, ordered), listing_all());
    EXPECT_EQ(calls_of(result).at("v0v2"), "undecided");
    EXPECT_TRUE(std::isnan(value_of(result, "v0v1", "p_in_g1")));
    EXPECT_TRUE(std::isnan(value_of(result, "v0v1", "p_shared")));
  }
}

// Turned round, an edge of 0.5 in one group and 2 in the other has one slope, and two changes in noise.
TEST(Fit, AChangedSlopeIsNotHiddenByReversingItsEdge) {
  const auto call_among = [](int variables) {
    Random random(9);
    const std::vector groups{planted_rows(500, variables, {{0, 1, 0.5}}, random),
                             planted_rows(500, variables, {{0, 1, 2}}, random)};
    return calls_of(fit(input_of(groups, false), {})).at("v0v1");
  };
  EXPECT_EQ(call_among(12), "changed");
  EXPECT_NE(call_among(2), "shared");
}

// In each group, the rows are dealt to that many subjects of its own.
Result fit_by_subject(const std::vector<Matrix>& groups, int subjects) {
  FitInput input = input_of(groups);
  for (Table& table : input.data) {
    Texts labels(table.rows());
    for (int row = 0; row < count(labels); ++row) labels[row] = table.source + std::to_string(row % subjects);
    table.add("mouse", std::move(labels));
  }
  FitOptions options = listing_all();
  options.subject = "mouse";
  return fit(input, options);
}

TEST(Fit, FewSubjectsShowOnlyDifferencesLargerThanTheirOwn) {
  const Result alike = fit_by_subject(five_kinds(240), 5);
  EXPECT_EQ(calls_of(alike).at("v4v5"), "flipped");
  EXPECT_EQ(calls_of(alike).at("v1v2"), "lost");

  Random random(10);
  std::vector groups{planted_rows(240, 12, {}, random), planted_rows(240, 12, {}, random)};
  for (Matrix& values : groups) {
    for (int child = 1; child < 12; child += 2) {
      const std::array slopes{random.normal(), random.normal(), random.normal()};
      const std::array means{random.normal(), random.normal(), random.normal()};
      for (int row = 0; row < 240; ++row)
        values(row, child) += means[row % 3] + slopes[row % 3] * values(row, child - 1);
    }
  }
  const Result varied = fit_by_subject(groups, 3);
  EXPECT_THAT(varied.edges.numbers("p_differs"), testing::Each(testing::Lt(0.5)));
  EXPECT_THAT(varied.nodes.numbers("p_mean_differs"), testing::Each(testing::Lt(0.9)));
  EXPECT_THROW(fit_by_subject(groups, 1), InputError);
}

TEST(Fit, BatchesNestedInTheGroupsLeaveTheMeansUncompared) {
  FitInput input = input_of(five_kinds(200));
  for (Table& table : input.data) {
    Texts batches(table.rows());
    for (int row = 0; row < count(batches); ++row) batches[row] = table.source + "xy"[row % 2];
    table.add("batch", std::move(batches));
  }
  FitOptions options;
  options.covariates = {"batch"};
  const Result result = fit(input, options);
  EXPECT_THAT(result.nodes.numbers("p_mean_differs"), testing::Each(testing::IsNan()));
  EXPECT_EQ(calls_of(result).at("v4v5"), "flipped");
}

TEST(Fit, NormalScoresKeepSlopesAlikeWhereOnlySpreadsDiffer) {
  Random random(11);
  std::vector groups{planted_rows(400, 3, {}, random), planted_rows(400, 3, {}, random)};
  for (double& value : groups[1].column(0)) value *= 4;
  for (Matrix& values : groups) {
    for (int row = 0; row < 400; ++row) values(row, 1) += 0.8 * values(row, 0);
  }
  FitOptions options;
  options.transform = Transform::normal_scores;
  EXPECT_LT(value_of(fit(input_of(groups), options), "v0v1", "p_differs"), 0.2);
}

TEST(Fit, OneOutlierMakesNoEdge) {
  Random random(4);
  Matrix values = planted_rows(200, 6, {}, random);
  values(0, 2) = values(0, 3) = 25;
  EXPECT_LT(value_of(fit(input_of({values}), listing_all()), "v2v3", "p_edge"), 0.2);
}

TEST(Fit, OneOutlierMakesNoDifference) {
  Random random(4);
  std::vector groups{planted_rows(100, 6, {}, random), planted_rows(100, 6, {}, random)};
  groups[1](0, 2) = groups[1](0, 3) = 25;
  EXPECT_LT(value_of(fit(input_of(groups), listing_all()), "v2v3", "p_differs"), 0.2);
}

TEST(Fit, FindsAnExactSumAmongMoreVariablesThanRows) {
  Random random(5);
  Matrix values = planted_rows(40, 60, {}, random);
  for (int row = 0; row < 40; ++row) values(row, 50) = values(row, 3) + values(row, 20);
  const Result result = fit(input_of({values}), {});
  EXPECT_EQ(result.run.variables, 59);
  EXPECT_THAT(result.run.notes, testing::Contains(testing::Field(&Note::names, Texts{"v50"})));
}

TEST(Fit, PermutationsAndTheBootstrapTellDifferencesFromNone) {
  FitOptions options = listing_all();
  options.permutations = 39;
  options.bootstrap = 20;
  options.min_difference = 0.3;
  const Result result = fit(input_of(five_kinds(150)), options);
  EXPECT_EQ(result.run.global_test.value_or(GlobalTest{}).p_value, 1.0 / 40);
  EXPECT_LT(value_of(result, "v4v5", "fdr_permutation"), 0.05);
  EXPECT_GT(value_of(result, "v0v6", "fdr_permutation"), 0.3);
  EXPECT_EQ(value_of(result, "v4v5", "bootstrap_differs"), 1);
  EXPECT_EQ(value_of(result, "v0v1", "bootstrap_edge"), 1);
  EXPECT_LT(value_of(result, "v0v1", "bootstrap_differs"), 0.4);
  EXPECT_GT(value_of(result, "v4v5", "p_exceeds"), 0.99);
  EXPECT_LT(value_of(result, "v0v1", "p_exceeds"), 0.05);
  const Result alike = fit(input_of({five_kinds(150, 2)[0], five_kinds(150, 3)[0]}), options);
  EXPECT_GT(alike.run.global_test.value_or(GlobalTest{0, 0, 0}).p_value, 0.05);
}

TEST(Fit, KeepsChangesInMeanAndNoiseApartFromEdges) {
  Random random(6);
  std::vector groups{planted_rows(300, 4, {{0, 1, 1}}, random), planted_rows(300, 4, {{0, 1, 1}}, random)};
  for (double& value : groups[1].column(2)) value += 1;
  for (double& value : groups[1].column(3)) value *= 2;
  const Table nodes = fit(input_of(groups), {}).nodes;
  using testing::Gt;
  using testing::Lt;
  EXPECT_THAT(nodes.numbers("p_mean_differs"), testing::ElementsAre(Lt(0.5), Lt(0.5), Gt(0.99), Lt(0.5)));
  EXPECT_THAT(nodes.numbers("p_noise_differs"), testing::ElementsAre(Lt(0.5), Lt(0.5), Lt(0.5), Gt(0.99)));
  EXPECT_THAT(nodes.numbers("p_parents_differ"), testing::Each(Lt(0.3)));
  EXPECT_NEAR(nodes.numbers("mean_difference_g1")[2], 1, 0.2);
  EXPECT_NEAR(nodes.numbers("noise_ratio_g1")[3], 2, 0.3);
}

TEST(Fit, NarrowsThePriorOnlyWhereSlopesAreSmall) {
  const auto training_size = [](double slope) {
    Random random(7);
    std::vector<PlantedEdge> chain(39);
    for (int v = 0; v < count(chain); ++v) chain[v] = {v, v + 1, slope};
    return fit(input_of({planted_rows(1000, 40, chain, random)}), {}).run.priors.at(1).value;
  };
  EXPECT_EQ(training_size(0.9), 3);
  EXPECT_GT(training_size(0.15), 15);
}

TEST(Fit, RefusesWhatCannotFitInMemory) {
  EXPECT_THAT(
      [] {
        fit(input_of(five_kinds(20)), {}, {nullptr, nullptr, 1000});
      },
      testing::ThrowsMessage<InputError>(testing::HasSubstr("GB")));
}

RC_GTEST_PROP(Fit, GivesCoherentProbabilitiesOnAwkwardData, (std::uint64_t seed)) {
  Random random(seed);
  const int variables = 3 + random.below(12);
  std::vector<Matrix> groups(2 + random.below(3));
  for (Matrix& values : groups) {
    values = planted_rows(5 + random.below(15), variables, {{0, 1, std::exp(random.uniform(-2, 9))}}, random);
    for (double& value : values.column(2)) value = std::max(0.0, value - 0.7);
    for (double& value : values.column(variables - 1)) value = random.chance(0.1) ? NAN : value;
  }
  FitOptions options = listing_all();
  options.effort = 0.003;
  options.threads = 1;
  const Table edges = fit(input_of(groups, random.chance(0.5)), options).edges;
  for (int row = 0; row < edges.rows(); ++row) {
    const double p_edge = edges.numbers("p_edge")[row];
    RC_ASSERT(p_edge >= 0 && p_edge <= 1);
    RC_ASSERT(edges.numbers("p_differs")[row] + std::fmax(0, edges.numbers("p_shared")[row]) <=
              p_edge + 1e-5);
    RC_ASSERT(std::fmax(0, edges.numbers("p_in_g0")[row]) <= p_edge + 1e-5);
    const bool has_gap = std::isnan(edges.numbers("p_shared")[row] + edges.numbers("p_in_g0")[row]);
    RC_ASSERT(!has_gap || edges.texts("testable")[row] == "no");
    RC_ASSERT(edges.numbers("p_direction")[row] >= 0.5);
  }
}

TEST(QValues, AreTheMeanErrorOfAllAtLeastAsProbable) {
  EXPECT_THAT(q_values(std::vector{0.5, 1.0, 0.8, 0.8}),
              testing::Pointwise(testing::DoubleNear(1e-12), {0.9 / 4, 0.0, 0.4 / 3, 0.4 / 3}));
}

}  // namespace
}  // namespace deltadag
