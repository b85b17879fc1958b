#include "deltadag/prepare/prepare.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "deltadag/prepare/resample.hpp"
#include "deltadag/score/gram.hpp"
#include "published/studies.hpp"

namespace deltadag {
namespace {

Dataset dataset_of(std::vector<Matrix> groups) {
  Dataset data;
  for (int v = 0; v < groups.front().columns(); ++v) data.variables.push_back("v" + std::to_string(v));
  for (Matrix& values : groups) {
    GroupData& group = data.groups.emplace_back();
    group.name = "g" + std::to_string(data.groups.size() - 1);
    group.rows = values.rows();
    group.values = std::move(values);
  }
  return data;
}

Study prepared(Dataset data, Transform transform = Transform::none) {
  Workers workers;
  return prepare_study(std::move(data), transform, workers);
}

double correlation(const Study& study, int a, int b) {
  Workers workers;
  const Gram gram(study, workers);
  return gram(0, a, b) / std::sqrt(gram(0, a, a) * gram(0, b, b));
}

Texts noted(const Study& study, std::string_view topic) {
  Texts names;
  for (const Note& note : study.notes) {
    if (note.topic == topic) names.insert(names.end(), note.names.begin(), note.names.end());
  }
  return names;
}

TEST(Prepare, DropsAndNamesConstantCopiedAndCombinedColumns) {
  Random random(1);
  Matrix values = planted_rows(30, 6, {}, random);
  for (int row = 0; row < values.rows(); ++row) {
    values(row, 1) = 0.1;
    values(row, 3) = 5 - 3 * values(row, 0);
    values(row, 5) = values(row, 2) + values(row, 4);
  }
  const Study study = prepared(dataset_of({values}));
  EXPECT_EQ(study.variables, (Texts{"v0", "v2", "v4"}));
  EXPECT_EQ(noted(study, "constant_columns"), Texts{"v1"});
  EXPECT_EQ(noted(study, "duplicate_columns"), (Texts{"v3", "v5"}));
}

TEST(Prepare, TakesACovariateOut) {
  Random random(2);
  const Matrix batch = planted_rows(2000, 1, {}, random);
  Dataset data = dataset_of({planted_rows(2000, 2, {}, random)});
  for (int row = 0; row < 2000; ++row) {
    for (int v = 0; v < 2; ++v) data.groups[0].values(row, v) += 2 * batch(row, 0);
  }
  EXPECT_NEAR(correlation(prepared(data), 0, 1), 0.8, 0.03);
  data.groups[0].covariates = batch;
  const Study study = prepared(data);
  EXPECT_NEAR(correlation(study, 0, 1), 0, 0.07);
  EXPECT_EQ(study.groups[0].dof, 1998);
}

TEST(Prepare, FillsGapsWithoutWeakeningCorrelations) {
  Random random(3);
  Dataset data = dataset_of({planted_rows(3000, 3, {{0, 1, 1}, {1, 2, 1}}, random)});
  const Study whole = prepared(data);
  for (int v = 0; v < 3; ++v) {
    for (double& value : data.groups[0].values.column(v)) value = random.chance(0.1) ? NAN : value;
  }
  const Study filled = prepared(data);
  for (const int v : {0, 1}) EXPECT_NEAR(correlation(filled, v, 2), correlation(whole, v, 2), 0.015);
  EXPECT_NEAR(filled.groups[0].dof, 2700, 40);
  EXPECT_EQ(noted(filled, "missing_values").size(), 3);
}

TEST(Prepare, CountsRepeatedRowsOfASubjectOnce) {
  Random random(4);
  Dataset data = dataset_of({planted_rows(200, 5, {}, random)});
  GroupData& group = data.groups[0];
  for (int row = 0; row < 200; ++row) {
    group.subjects.push_back(row / 2);
    for (int v = 0; v < 5; ++v) group.values(row, v) = group.values(row / 2 * 2, v);
  }
  EXPECT_NEAR(prepared(data).groups[0].dof, 100, 1);
}

// Subjects 0 to 9 have a row in each group; 10 to 19 have two rows in one.
Study study_with_subjects() {
  Random random(5);
  Dataset data = dataset_of({planted_rows(20, 3, {}, random), planted_rows(20, 3, {}, random)});
  for (int k = 0; k < 2; ++k) {
    for (int row = 0; row < 20; ++row)
      data.groups[k].subjects.push_back(row < 10 ? row : 5 + 5 * k + row / 2);
  }
  return prepared(data);
}

TEST(Resample, MovesSubjectsWhole) {
  const Study study = study_with_subjects();
  Random random(6);
  for (const std::vector<Group>& groups : {permute_groups(study, random), resample_groups(study, random)}) {
    std::map<int, std::array<int, 2>> rows;
    for (int k = 0; k < 2; ++k) {
      EXPECT_NE(groups[k].values, study.groups[k].values);
      for (const int subject : groups[k].subjects) ++rows[subject][k];
    }
    std::map<std::array<int, 2>, int> layouts;
    for (const auto& [subject, layout] : rows) ++layouts[layout];
    EXPECT_EQ(layouts, (std::map<std::array<int, 2>, int>{{{1, 1}, 10}, {{2, 0}, 5}, {{0, 2}, 5}}));
  }
}

}  // namespace
}  // namespace deltadag
