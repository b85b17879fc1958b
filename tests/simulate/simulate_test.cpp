#include "deltadag/simulate/simulate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/query.hpp"
#include "deltadag/simulate/inversions.hpp"

namespace deltadag {
namespace {

int rows_with(const Table& truth, const std::string& state) {
  return static_cast<int>(std::count(truth.texts("state").begin(), truth.texts("state").end(), state));
}

double covariance(std::span<const double> x, std::span<const double> y) {
  const double n = count(x);
  return (std::inner_product(x.begin(), x.end(), y.begin(), 0.0) -
          std::accumulate(x.begin(), x.end(), 0.0) * std::accumulate(y.begin(), y.end(), 0.0) / n) /
         (n - 1);
}

TEST(Simulate, FollowsTheThesisDesign) {
  SimulateOptions options;
  options.nodes = 50;
  options.edges = 100;
  options.shared = 0.8;
  const Table truth = simulate({}, options).truth;
  EXPECT_EQ(rows_with(truth, "1 -"), 20);
  EXPECT_EQ(rows_with(truth, "- 1"), 20);
  EXPECT_EQ(rows_with(truth, "1 2"), 16);
  EXPECT_EQ(rows_with(truth, "1 1"), 64);
  EXPECT_THAT(truth.numbers("slope_g1"), testing::Each(testing::AnyOf(0, 0.4, 0.8)));
}

TEST(Simulate, DrawsEdgesAtTheDensityAndEachPairOnce) {
  SimulateOptions options;
  options.groups = {"1"};
  options.weights = {0.01};
  options.nodes = 200;
  options.rows = {1};
  options.density = 0.1;
  EXPECT_NEAR(simulate({}, options).truth.rows(), 1990, 150);
  options.density = 1;
  EXPECT_EQ(simulate({}, options).truth.rows(), 19900);
}

TEST(Simulate, MakesPerfectDagsInEveryGroup) {
  SimulateOptions options;
  options.groups = {"3"};
  options.perfect = true;
  const Table answer =
      query_graph({simulate({}, options).truth}, {GraphQuestion::decomposable, {}, {}, {}, {}});
  EXPECT_THAT(answer.texts("perfect"), testing::ElementsAre("yes", "yes", "yes"));
}

TEST(Simulate, GivesTheMomentsOfAGivenNetwork) {
  constexpr int kRows = 40000;
  SimulateInput input{Table{"network",
                            {{"from", Texts{"m", "x", "x"}},
                             {"to", Texts{"y", "m", "y"}},
                             {"slope_a", Numbers{1, 2, -1}},
                             {"slope_b", Numbers{1, 0, 3}}},
                            {}},
                      Table{"noise",
                            {{"variable", Texts{"y", "x", "m"}},
                             {"noise", Numbers{2, 1, 0.5}},
                             {"intercept_b", Numbers{0, 10, 0}}},
                            {}}};
  SimulateOptions options;
  options.rows = {kRows};
  const Simulation result = simulate(input, options);
  EXPECT_THAT(result.order, testing::ElementsAre("x", "m", "y"));
  const auto a = [&](const char* name) { return std::span(result.data.numbers(name)).first(kRows); };
  const auto b = [&](const char* name) { return std::span(result.data.numbers(name)).last(kRows); };
  EXPECT_NEAR(covariance(a("y"), a("y")), 5.25, 0.12);
  EXPECT_NEAR(covariance(a("x"), a("m")), 2, 0.05);
  EXPECT_NEAR(covariance(b("x"), b("y")), 3, 0.08);
  EXPECT_NEAR(covariance(a("x"), b("x")), 0, 0.02);
  EXPECT_NEAR(std::accumulate(b("y").begin(), b("y").end(), 0.0) / kRows, 30, 0.06);
  EXPECT_NEAR(result.truth.numbers("effect_a")[2], -1 / std::sqrt(5.25), 1e-12);
}

TEST(Simulate, DependsOnTheSeedAndNotOnTheThreads) {
  SimulateOptions options;
  options.mixed = true;
  options.threads = 1;
  const Numbers first = simulate({}, options).data.numbers("v20");
  options.threads = 3;
  options.shuffle = true;
  EXPECT_EQ(simulate({}, options).data.numbers("v20"), first);
  options.seed = 2;
  EXPECT_NE(simulate({}, options).data.numbers("v20"), first);
}

TEST(Simulate, RefusesNetworksThatExplodeOrAreTooLarge) {
  SimulateOptions options;
  options.nodes = 300;
  options.density = 0.5;
  EXPECT_THROW(simulate({}, options), InputError);
  options.nodes = 100000;
  EXPECT_THROW(simulate({}, options), InputError);
}

RC_GTEST_PROP(Inversions, AreExactlyAsManyAsAsked, (std::uint64_t seed)) {
  const int size = *rc::gen::inRange(1, 60);
  const double share = *rc::gen::inRange(0, 21) / 20.0;
  std::vector<int> order = order_with_inversions(size, share, Random(seed));
  int inversions = 0;
  for (int j = 0; j < size; ++j) {
    for (int i = 0; i < j; ++i) inversions += order[i] > order[j];
  }
  RC_ASSERT(std::abs(inversions - share * size * (size - 1) / 2) < 0.501);
  std::sort(order.begin(), order.end());
  for (int i = 0; i < size; ++i) RC_ASSERT(order[i] == i);
}

}  // namespace
}  // namespace deltadag
