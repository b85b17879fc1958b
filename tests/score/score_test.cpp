#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "deltadag/score/greedy.hpp"
#include "deltadag/score/node_score.hpp"
#include "deltadag/search/scanner.hpp"
#include "published/studies.hpp"
#include "score/plain_score.hpp"

namespace deltadag {
namespace {

Study correlated_study(int groups, int variables, Random& random) {
  std::vector<PlantedEdge> edges;
  for (int child = 1; child < variables; ++child)
    edges.push_back({random.below(child), child, random.uniform(-1, 1)});
  std::vector<Matrix> values(groups);
  for (Matrix& group : values) group = planted_rows(40 + random.below(300), variables, edges, random);
  return study_of(std::move(values));
}

std::vector<int> first_numbers(int size) {
  std::vector<int> numbers(size);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

void for_each_simd_target(const std::function<void()>& check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(NodeScore, MatchesTheReferenceValues) {
  const std::map<std::string, State> states{
      {"absent", {}}, {"only0", {1}}, {"only1", {2}}, {"shared", {3}}, {"changed", {1, 2}}};
  const Study study = study_of(reference_groups(2));
  Workers workers;
  const Gram gram(study, workers);
  const Priors priors{StatePrior(2)};
  const auto cases =
      nlohmann::json::parse(std::ifstream(DELTADAG_TESTS_DIR "/reference/values.json"))["default_scores"];
  ASSERT_FALSE(cases.empty());
  for (const auto& known : cases) {
    NodeScore score(gram, 3, known["h"], {3, {}}, priors);
    NodeModel model = score.empty_model();
    score.relist({0, 1, 2}, model);
    model.log_precision = {0, std::log(known["c"].get<double>())};
    score.reweigh(model);
    const double empty = score.score(model);
    for (int parent = 0; parent < 3; ++parent) score.add(model, parent, states.at(known["model"][parent]));
    EXPECT_NEAR(score.score(model) - empty, known["score_minus_empty"].get<double>(), 1e-9) << known;
  }
}

TEST(Gram, MatchesPlainProductsOnEveryTarget) {
  Random random(1);
  const Study study = correlated_study(2, 53, random);
  for_each_simd_target([&] {
    Workers workers;
    for (const double storage : {0.0, Gram::kStorageBytes}) {
      const Gram gram(study, workers, storage);
      GramRows rows(gram, gram.size());
      for (int i = 0; i < gram.size(); ++i) {
        for (int j = 0; j < gram.size(); ++j) {
          const Matrix& values = study.groups[1].values;
          const double plain = as_eigen(values.column(i)).dot(as_eigen(values.column(j)));
          ASSERT_NEAR(gram(1, i, j), plain, 1e-9);
          ASSERT_NEAR(rows.row(i)[gram.stride() + j], plain, 1e-9);
        }
      }
    }
  });
}

void expect_scan_to_be_plain(int groups, int moment) {
  constexpr int kChild = 21;
  Random random(groups);
  const Study study = correlated_study(groups, kChild + 1, random);
  Workers workers;
  const Gram gram(study, workers);
  const PlainScore plain(study, moment);
  const Priors priors{StatePrior(groups), 0.2, true};
  NodeScore score(gram, kChild, moment, {kChild, {}}, priors);
  NodeModel model = score.empty_model();
  score.relist(first_numbers(kChild), model);
  for (double& value : model.log_precision) value = random.uniform(-0.5, 0.5);
  score.reweigh(model);
  for (const int parent : {2, 9, 11, 20})
    score.add(model, parent, score.entries()[random.below(count(score.entries()))]);

  Scanner scanner;
  scanner.aim(score, model);
  const ScanOutput& scan = scanner.weigh(0, kChild);
  for (int parent = 0; parent < kChild; ++parent) {
    if (model.has(parent)) {
      EXPECT_EQ(scan.total[parent], 0);
      continue;
    }
    for (int s = 0; s < scan.states; ++s) {
      std::vector<Term> terms = model.terms;
      for (const GroupSet term : score.entries()[s]) terms.push_back({parent, term});
      const double expected = plain(kChild, terms, model.log_precision) -
                              plain(kChild, model.terms, model.log_precision) + std::log(0.25) +
                              priors.states.log_probability(score.entries()[s]);
      EXPECT_NEAR(std::log(scan.by_state[s * scan.stride + parent] / scan.absent), expected, 1e-8);
    }
  }
}

TEST(Scan, MatchesThePlainScoreOnEveryTarget) {
  for_each_simd_target([] {
    for (const int groups : {1, 2, 4}) {
      for (const int moment : {0, 1, 2}) expect_scan_to_be_plain(groups, moment);
    }
  });
}

RC_GTEST_PROP(NodeScore, DoesNotDependOnThePath, (std::uint64_t seed)) {
  constexpr int kChild = 7;
  Random random(seed);
  const Study study = correlated_study(1 + random.below(3), kChild + 1, random);
  Workers workers;
  const Gram gram(study, workers);
  const Priors priors{StatePrior(gram.groups())};
  NodeScore score(gram, kChild, 1, {kChild, {}}, priors);
  NodeModel model = score.empty_model();
  score.relist(first_numbers(kChild), model);
  for (int move = 0; move < 50; ++move) {
    const int parent = random.below(kChild);
    if (model.has(parent)) {
      score.remove(model, parent);
    } else {
      RC_ASSERT(score.add(model, parent, score.entries()[random.below(count(score.entries()))]));
    }
  }
  RC_ASSERT(std::abs(score.score(model) - PlainScore(study, 1)(kChild, model.terms, model.log_precision)) <
            1e-8);
}

TEST(StatePrior, SumsToOneOverTheBellNumberOfStates) {
  EXPECT_EQ(StatePrior(2).states() + 1, 5);
  EXPECT_EQ(StatePrior(3).states() + 1, 15);
  EXPECT_EQ(StatePrior(9).states() + 1, 115'975);
  const StatePrior prior(2);
  double total = 0;
  for (const State& state : entry_states(2)) total += std::exp(prior.log_probability(state));
  EXPECT_NEAR(total, 1, 1e-12);
}

TEST(Greedy, FindsAParentThatShowsOnlyGivenAnother) {
  Random random(3);
  // The two paths from v0 to v2 cancel.
  const Study study = study_of({planted_rows(500, 30, {{0, 1, 1}, {1, 2, 1}, {0, 2, -1}}, random)});
  Workers workers;
  const Gram gram(study, workers);
  const SelectionTask task{[](int parent, int child) { return parent != child; }, nullptr};
  const GreedyModel model =
      select_parents(gram, BlockScore(gram, 3), task, std::vector<std::vector<int>>(30), workers)[2].model;
  EXPECT_EQ(model.parents.size(), 2);
  EXPECT_TRUE(model.has(0) && model.has(1));
}

}  // namespace
}  // namespace deltadag
