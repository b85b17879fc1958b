#include "deltadag/published/search.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "deltadag/base/error.hpp"
#include "deltadag/published/stochastic_search.hpp"
#include "deltadag/published/urn.hpp"
#include "published/studies.hpp"

namespace deltadag {
namespace {

struct SearchSetup {
  explicit SearchSetup(std::vector<Matrix> groups)
      : study(study_of(std::move(groups))), knowledge(study.size()) {
    std::iota(knowledge.tier.begin(), knowledge.tier.end(), 0);
    options.method = Method::local_search;
    options.min_probability = 0;
  }

  PublishedResult run(int threads = 1) const {
    Workers workers(threads);
    return published_search(study, Gram(study, workers), knowledge, options, start, target, workers);
  }

  std::string refusal() const {
    try {
      run();
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  Study study;
  Knowledge knowledge;
  FitOptions options;
  std::optional<Table> start;
  std::optional<int> target;
};

/// Of a state such as "1 2", or of any where it is empty.
double probability_of(const PublishedResult& result, Arc arc, const std::string& pattern = "") {
  double sum = 0;
  for (const EdgePosterior& edge : result.posterior.edges) {
    if (Arc{edge.parent, edge.child} != arc) continue;
    for (const auto& item : edge.states)
      sum += pattern.empty() || pattern_of(item.state, 2) == pattern ? item.probability : 0;
  }
  return sum;
}

SearchSetup two_planted_groups(int rows, int variables) {
  Random random(2);
  Matrix first = planted_rows(rows, variables, {{0, 1, 0.8}, {1, 2, 0.8}, {0, 3, 0.8}}, random);
  return SearchSetup(
      {first, planted_rows(rows, variables, {{0, 1, 0.8}, {1, 2, -0.5}, {2, 4, 0.8}}, random)});
}

TEST(PublishedSearch, FindsEachOfTheFiveStates) {
  for (const Method method : {Method::local_search, Method::global_search}) {
    SearchSetup setup = two_planted_groups(300, 7);
    setup.options.method = method;
    const PublishedResult result = setup.run();
    EXPECT_GT(probability_of(result, {0, 1}, "1 1"), 0.9);
    EXPECT_GT(probability_of(result, {1, 2}, "1 2"), 0.9);
    EXPECT_GT(probability_of(result, {0, 3}, "1 -"), 0.9);
    EXPECT_GT(probability_of(result, {2, 4}, "- 1"), 0.9);
    EXPECT_LT(probability_of(result, {5, 6}), 0.2);
    EXPECT_LT(result.posterior.nodes[1].p_parents_differ, 0.1);
    EXPECT_GT(result.posterior.nodes[2].p_parents_differ, 0.9);
  }
}

TEST(PublishedSearch, WithTheBaseNeighboursOnlyIsTheRenormalisedExactFactors) {
  SearchSetup setup(reference_groups(1));
  setup.target = 3;
  setup.options.models = 4;
  Workers workers;
  const Gram gram(setup.study, workers);
  MomentFactor factor(gram, {});
  Numbers weights;
  // The split prior of three candidates gives a model with one parent a third of the empty one's mass.
  for (int j = 0; j < 3; ++j) weights.push_back(std::exp(factor(3, std::vector<Term>{{j, 1}}, 1).log_bf) / 3);
  const PublishedResult result = setup.run();
  for (int j = 0; j < 3; ++j) {
    EXPECT_NEAR(probability_of(result, {j, 3}),
                weights[j] / std::accumulate(weights.begin(), weights.end(), 1.0), 1e-12);
  }
  EXPECT_EQ(result.notes.at(0).topic, "too_few_models");
}

TEST(PublishedSearch, NearsTheEnumeratedPosteriorWhereThePathHardlyMatters) {
  constexpr int kParents = 6;
  Random random(3);
  SearchSetup setup(
      {planted_rows(2000, kParents + 1, {{0, 1, 0.5}, {0, 6, 0.07}, {2, 6, 0.05}, {3, 6, 0.08}}, random)});
  setup.options.moment = 0;
  Workers workers;
  const Gram gram(setup.study, workers);
  MomentFactor factor(gram, {0, std::nullopt, std::nullopt});

  Numbers included(kParents);
  double total = 0;
  for (unsigned model = 0; model < 1U << kParents; ++model) {
    std::vector<Term> terms;
    double log_weight = 0;
    for (int j = 0; j < kParents; ++j) {
      if ((model >> j & 1) == 0) continue;
      terms.push_back({j, 1});
      log_weight += factor(kParents, terms, 1).log_bf;
    }
    const double weight =
        std::exp(log_weight) * std::tgamma(count(terms) + 1) * std::tgamma(kParents - count(terms) + 1);
    total += weight;
    for (const Term term : terms) included[term.parent] += weight;
  }
  const PublishedResult result = setup.run();
  for (int j = 0; j < kParents; ++j)
    EXPECT_NEAR(probability_of(result, {j, kParents}), included[j] / total, 0.005) << j;
}

TEST(PublishedSearch, ScoresEveryModelOnceWhereAllFit) {
  const Study study = study_of(reference_groups(2));
  Workers workers;
  const Gram gram(study, workers);
  for (const int jump_period : {0, 7}) {
    ModelSpace space(gram, {{{0, 3}}, {{1, 3}}, {{2, 3}}}, 1, false);
    const VisitedModels visited = stochastic_search(space, {1000, jump_period}, Random(1), workers);
    std::map<int, int> visits;
    for (int number = 0; number < visited.size(); ++number) {
      int code = 0;
      for (const Choice choice : visited.model(number))
        code += static_cast<int>(choice.state) << 3 * choice.candidate;
      ++visits[code];
    }
    EXPECT_EQ(visited.size(), 125);
    EXPECT_EQ(visits.size(), 125U);
  }
}

TEST(PublishedSearch, TakesOneFactorForANestedMoveAndPassesThroughAbsentOtherwise) {
  const Study study = study_of(reference_groups(2));
  Workers workers;
  const Gram gram(study, workers);
  MomentFactor factor(gram, {});
  ModelSpace space(gram, {{{0, 3}}}, 1, false);
  const auto move = [&](EdgeState from, EdgeState to) {
    return space.log_odds(std::vector<Choice>{{0, from}}, {0, to});
  };
  const auto exact = [&](const std::vector<Term>& terms, int tested) {
    return factor(3, terms, tested).log_bf;
  };
  const Term beta{0, 3};
  const Term delta{0, 2};
  EXPECT_NEAR(move(EdgeState::shared, EdgeState::changed), exact({beta, delta}, 1), 1e-12);
  EXPECT_NEAR(move(EdgeState::changed, EdgeState::only1), -exact({delta, beta}, 1), 1e-12);
  EXPECT_NEAR(move(EdgeState::only0, EdgeState::changed), exact({beta, delta}, 2) - exact({{0, 1}}, 1),
              1e-12);
}

TEST(PublishedSearch, GivesOneResultWhateverTheThreads) {
  const SearchSetup setup = two_planted_groups(30, 8);
  EXPECT_EQ(setup.run(1).models.numbers("probability"), setup.run(3).models.numbers("probability"));
}

TEST(PublishedSearch, HonoursBeliefs) {
  SearchSetup setup = two_planted_groups(60, 6);
  setup.knowledge.beliefs = {{0, 1, 0}, {3, 5, 1}};
  const PublishedResult result = setup.run();
  EXPECT_EQ(probability_of(result, {0, 1}), 0);
  EXPECT_NEAR(probability_of(result, {3, 5}), 1, 1e-12);

  // A lone candidate's posterior odds are proportional to its prior odds.
  SearchSetup lone(reference_groups(2));
  const auto odds_at = [&](double belief) {
    lone.knowledge.beliefs = {{0, 2, belief}, {1, 2, 0}};
    const double p = probability_of(lone.run(), {0, 2});
    return p / (1 - p);
  };
  EXPECT_NEAR(odds_at(0.9) / odds_at(0.5), 9, 1e-9);
}

TEST(PublishedSearch, StartsFromTheBaseGraph) {
  SearchSetup setup = two_planted_groups(300, 5);
  setup.options.method = Method::global_search;
  setup.options.models = 1;
  setup.start = graph_table({"v0", "v1", "v0", "v2"}, {"v1", "v2", "v3", "v4"}, {"1 1", "1 2", "1 -", "- 1"});
  const Table best = setup.run().models;
  EXPECT_THAT(std::span(best.texts("state")).first(4), testing::ElementsAre("1 1", "1 2", "1 -", "- 1"));
  EXPECT_EQ(best.numbers("rank")[4], 2);
}

TEST(PublishedSearch, LeavesOutModelsWithTooManyParentsForTheRows) {
  Random random(1);
  const PublishedResult result = SearchSetup({planted_rows(7, 8, {}, random)}).run();
  EXPECT_EQ(result.notes.at(0).topic, "models_left_out");
  for (int parent = 0; parent < 7; ++parent) EXPECT_LE(probability_of(result, {parent, 7}), 1);
}

TEST(PublishedSearch, RefusesWhatItCannotDo) {
  using testing::HasSubstr;
  const SearchSetup usual = two_planted_groups(30, 5);
  SearchSetup setup = usual;
  setup.knowledge = Knowledge(5);
  EXPECT_THAT(setup.refusal(), HasSubstr("--order"));
  setup.target = 0;
  EXPECT_GT(probability_of(setup.run(), {1, 0}), 0.9);
  setup = usual;
  setup.start = graph_table({"v2"}, {"v1"});
  EXPECT_THAT(setup.refusal(), HasSubstr("the order forbids the edge 'v2' -> 'v1'"));
  setup = usual;
  setup.knowledge.intervened[2] = only(1);
  EXPECT_THAT(setup.refusal(), HasSubstr("interventions"));
  setup = usual;
  setup.study.groups.push_back(setup.study.groups.front());
  EXPECT_THAT(setup.refusal(), HasSubstr("one or two groups"));
}

TEST(Urn, DrawsByWeightAcrossAnyRange) {
  Urn urn(5);
  for (const double log_weight : {0.0, -5000.0, 9000.0, -5000 + std::log(3)}) urn.add(log_weight);
  Random random(1);
  for (const int heaviest : {2, 0}) {
    EXPECT_EQ(urn.draw(random), heaviest);
    urn.remove(heaviest);
  }
  int threes = 0;
  for (int draw = 0; draw < 10000; ++draw) threes += urn.draw(random) == 3;
  EXPECT_NEAR(threes, 7500, 150);
}

}  // namespace
}  // namespace deltadag
