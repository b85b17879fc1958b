#pragma once

#include <fstream>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/data/study.hpp"
#include "deltadag/data/table.hpp"

namespace deltadag {

/// Centres each group and leaves the units alone. The variables are v0, v1, ...
inline Study study_of(std::vector<Matrix> groups) {
  Study study;
  for (int j = 0; j < groups.front().columns(); ++j) study.variables.push_back("v" + std::to_string(j));
  study.scale.assign(study.size(), 1);
  for (Matrix& values : groups) {
    for (int j = 0; j < values.columns(); ++j) {
      const auto column = values.column(j);
      const double mean = std::accumulate(column.begin(), column.end(), 0.0) / values.rows();
      for (double& value : column) value -= mean;
    }
    Group& group = study.groups.emplace_back();
    group.name = "g" + std::to_string(study.groups.size() - 1);
    group.rows = values.rows();
    group.dof = values.rows() - 1;
    group.values = std::move(values);
  }
  return study;
}

/// The first groups of reference/small.csv.
inline std::vector<Matrix> reference_groups(int groups) {
  std::vector<Matrix> values{Matrix(24, 4), Matrix(31, 4)};
  std::ifstream file(DELTADAG_TESTS_DIR "/reference/small.csv");
  std::string line;
  std::getline(file, line);
  for (Matrix& group : values) {
    for (int row = 0; row < group.rows() && std::getline(file, line); ++row) {
      std::istringstream cells(line.substr(line.find(',')));
      char comma = 0;
      for (int j = 0; j < group.columns(); ++j) cells >> comma >> group(row, j);
    }
  }
  values.resize(groups);
  return values;
}

struct PlantedEdge {
  int parent;
  int child;
  double slope;
};

/// Unit noise; the edges are in causal order.
inline Matrix planted_rows(int rows, int variables, const std::vector<PlantedEdge>& edges, Random& random) {
  Matrix values(rows, variables);
  for (int row = 0; row < rows; ++row) {
    for (int j = 0; j < variables; ++j) values(row, j) = random.normal();
    for (const PlantedEdge edge : edges) values(row, edge.child) += edge.slope * values(row, edge.parent);
  }
  return values;
}

inline Table graph_table(Texts from, Texts to, Texts states = {}) {
  Table table;
  table.source = "graph";
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  if (!states.empty()) table.add("state", std::move(states));
  return table;
}

}  // namespace deltadag
