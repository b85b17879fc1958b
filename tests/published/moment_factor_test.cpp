#include "deltadag/published/moment_factor.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "deltadag/base/error.hpp"
#include "deltadag/published/model_comparison.hpp"
#include "published/studies.hpp"

namespace deltadag {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// The parents v0, v1, ... of the last variable.
Table parents_of_last(const Study& study, const Texts& states) {
  Texts from;
  Texts kept;
  for (int j = 0; j < count(states); ++j) {
    if (states[j] == "absent") continue;
    from.push_back(study.variables[j]);
    kept.push_back(study.groups.size() == 1 ? "1" : states[j]);
  }
  return graph_table(from, Texts(from.size(), study.variables.back()), kept);
}

double log_bf(const Study& study, const Texts& a, const Texts& b, const FactorSettings& settings) {
  Workers workers;
  const Table table =
      compare_models(study, parents_of_last(study, a), parents_of_last(study, b), settings, workers);
  return table.numbers("log_bf").at(0);
}

FactorSettings with_moment(int h) { return {h, std::nullopt, std::nullopt}; }

TEST(MomentFactor, MatchesQuadrature) {
  std::ifstream file(DELTADAG_TESTS_DIR "/reference/values.json");
  const auto cases = nlohmann::json::parse(file).at("moment_fractional_bayes_factors");
  ASSERT_EQ(cases.size(), 26U);
  for (const auto& item : cases) {
    const Study study = study_of(reference_groups(item["groups"]));
    const Numbers g = item["fractions"];
    FactorSettings settings{item["h"], Fractions{g.front(), g.back()}, item["c"]};
    const double expected = item["log_bf"];
    EXPECT_NEAR(log_bf(study, item["large"], item["small"], settings), expected, 1e-10) << item;
    EXPECT_NEAR(log_bf(study, item["small"], item["large"], settings), -expected, 1e-10) << item;
    if (g.front() != g.back()) continue;
    settings.fractions.reset();
    EXPECT_NEAR(log_bf(study, item["large"], item["small"], settings), expected, 1e-10) << item;
  }
}

TEST(MomentFactor, EstimatesThePrecisionRatioFromEachGroupAlone) {
  const Study study = study_of(reference_groups(2));
  const auto variance_given_first = [](const Group& group) {
    const auto dot = [&](int i, int j) {
      return std::inner_product(&group.values.column(i).front(), &group.values.column(i).back() + 1,
                                group.values.column(j).begin(), 0.0);
    };
    return (dot(3, 3) - dot(0, 3) * dot(0, 3) / dot(0, 0)) / (group.dof - 1);
  };
  Workers workers;
  const Table table = compare_models(study, parents_of_last(study, {"changed"}),
                                     parents_of_last(study, {"only1"}), {}, workers);
  EXPECT_NEAR(table.numbers("c").at(0),
              variance_given_first(study.groups[0]) / variance_given_first(study.groups[1]), 1e-12);
}

TEST(MomentFactor, ComparesOtherModelsThroughTheEmptyOne) {
  const Study study = study_of(reference_groups(2));
  const Texts a{"only0", "shared"};
  const Texts b{"changed", "absent", "only1"};
  EXPECT_NEAR(log_bf(study, a, b, {}), log_bf(study, a, {}, {}) - log_bf(study, b, {}, {}), 1e-12);
}

TEST(MomentFactor, DoesNotDependOnUnits) {
  std::vector<Matrix> scaled = reference_groups(2);
  const Numbers units{1e-6, 3, -250, 1e7};
  for (Matrix& group : scaled) {
    for (int j = 0; j < group.columns(); ++j) {
      for (double& value : group.column(j)) value = value * units[j] + 2 * units[j];
    }
  }
  const Texts large{"changed", "shared", "only0"};
  for (const FactorSettings& settings :
       {with_moment(0), with_moment(3), FactorSettings{1, Fractions{0.5, 0.3}, 2.0}}) {
    EXPECT_NEAR(log_bf(study_of(scaled), large, {"shared"}, settings),
                log_bf(study_of(reference_groups(2)), large, {"shared"}, settings), 1e-9);
  }
}

TEST(MomentFactor, LearnsATrueNullFasterAsTheMomentGrows) {
  // The factor falls as n^-(h + 1/2) (Johnson and Rossell 2010).
  constexpr int kDraws = 60;
  Random random(1);
  std::array<double, 3> drop{};
  for (int draw = 0; draw < kDraws; ++draw) {
    const Study few = study_of({planted_rows(100, 2, {}, random)});
    const Study many = study_of({planted_rows(5000, 2, {}, random)});
    for (int h = 0; h < 3; ++h) {
      drop[h] += log_bf(few, {"shared"}, {}, with_moment(h)) - log_bf(many, {"shared"}, {}, with_moment(h));
    }
  }
  for (int h = 0; h < 3; ++h) EXPECT_NEAR(drop[h] / kDraws / std::log(50), h + 0.5, 0.2) << h;
}

TEST(MomentFactor, RefusesByName) {
  Random random(1);
  const Study wide = study_of({planted_rows(100, 21, {}, random)});
  EXPECT_THAT([&] { log_bf(wide, Texts(20, "shared"), {}, {}); },
              ThrowsMessage<InputError>(HasSubstr("'v20': 20 tested")));
  EXPECT_TRUE(std::isfinite(log_bf(wide, Texts(20, "shared"), {}, with_moment(0))));

  const Study small = study_of(reference_groups(1));
  EXPECT_THAT([&] { log_bf(small, Texts(3, "shared"), {}, with_moment(4)); },
              ThrowsMessage<InputError>(HasSubstr("too few rows")));
  const FactorSettings tiny{1, Fractions{0.05, 0.05}, std::nullopt};
  EXPECT_THAT([&] { log_bf(small, {"shared"}, {}, tiny); },
              ThrowsMessage<InputError>(HasSubstr("fractions")));

  Matrix copied = planted_rows(30, 3, {}, random);
  for (int row = 0; row < copied.rows(); ++row) copied(row, 1) = 2 * copied(row, 0);
  EXPECT_THAT([&] { log_bf(study_of({copied}), Texts(2, "shared"), {}, {}); },
              ThrowsMessage<InputError>(HasSubstr("collinear")));
}

TEST(ProductMoment, MatchesCentralMomentsOfTheTDistributionAtAnyOrder) {
  ProductMoment moment;
  for (const int h : {1, 4, 60, 500}) {
    for (const double dof : {2.0 * h + 1, 1e6}) {
      const double expected = h * std::log(1e-7) + std::lgamma(h + 0.5) - std::lgamma(0.5) +
                              std::lgamma(dof / 2 - h) - std::lgamma(dof / 2);
      EXPECT_NEAR(moment.log_mean(h, Numbers{0}, Numbers{1e-7}, dof), expected, 1e-7) << h << ' ' << dof;
    }
  }
  EXPECT_NEAR(moment.log_mean(500, Numbers{1e5}, Numbers{1e-9}, 1e6), 1000 * std::log(1e5), 1e-7);
}

TEST(ProductMoment, IsAProductOverIndependentCoordinatesOfANormal) {
  constexpr int kSize = 9;
  constexpr double kDof = 1e12;
  Numbers centre;
  Numbers spread(kSize * kSize);
  double expected = 0;
  for (int i = 0; i < kSize; ++i) {
    centre.push_back(i - 3);
    spread[i * kSize + i] = (i + 1) * kDof;
    expected += std::log(centre[i] * centre[i] + i + 1);
  }
  EXPECT_NEAR(ProductMoment().log_mean(1, centre, spread, kDof), expected, 1e-9);
}

}  // namespace
}  // namespace deltadag
