#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "deltadag/base/matrix.hpp"
#include "deltadag/base/random.hpp"
#include "deltadag/fit/result.hpp"

namespace deltadag::test {

struct ExampleEdge {
  std::string from;
  std::string to;
  std::string call;
  Numbers slopes;  ///< One a group; 0 is no edge there.
  double p_differs = 0.02;
  double p_direction = 1;
};

/// A result with the given edges, as a converged fit at an FDR of 0.1 would leave it.
inline Result example_result(const Texts& groups, const std::vector<ExampleEdge>& edges) {
  Result result;
  for (const std::string& name : groups) result.run.groups.push_back({name, 1200});
  result.run.order = "unknown";
  result.run.convergence = Convergence{true, 0.008, 0.003, 4, "The sampler converged."};

  const auto add = [&](const std::string& name, auto cell) {
    std::vector<decltype(cell(edges.front()))> values;
    values.reserve(edges.size());
    for (const ExampleEdge& edge : edges) values.push_back(cell(edge));
    result.edges.add(name, std::move(values));
  };
  add("from", [](auto& edge) { return edge.from; });
  add("to", [](auto& edge) { return edge.to; });
  add("call", [](auto& edge) { return edge.call; });
  add("p_edge", [](auto& edge) { return edge.call.empty() ? 0.4 : 0.999; });
  add("p_direction", [](auto& edge) { return edge.p_direction; });
  if (groups.size() > 1) add("p_differs", [](auto& edge) { return edge.p_differs; });
  for (int k = 0; k < count(groups); ++k) {
    add("p_in_" + groups[k],
        [&](auto& edge) { return edge.slopes[k] == 0 || edge.call.empty() ? 0.05 : 0.99; });
    for (const auto& bound : std::vector<NamedValue>{{"", 0}, {"_low", -0.1}, {"_high", 0.1}}) {
      add("slope_" + groups[k] + bound.name, [&](auto& edge) { return edge.slopes[k] + bound.value; });
      if (k == 0) continue;
      add("difference_" + groups[k] + bound.name,
          [&](auto& edge) { return edge.slopes[k] - edge.slopes[0] + bound.value; });
    }
  }

  Texts variables = result.edges.texts("from");
  for (const ExampleEdge& edge : edges) variables.push_back(edge.to);
  std::sort(variables.begin(), variables.end());
  variables.erase(std::unique(variables.begin(), variables.end()), variables.end());
  result.run.variables = count(variables);
  result.nodes.add("variable", std::move(variables));
  return result;
}

/// A random tree with as many edges again, of which about `differing` differ.
inline Result random_example(int groups, int variables, double differing, std::uint64_t seed) {
  Random random(seed);
  Texts group_names;
  for (int k = 0; k < groups; ++k) group_names.push_back("group " + std::to_string(k));
  const auto name = [](int i) { return std::string(1 + i * 7 % 11, 'W') + std::to_string(i); };
  std::vector<ExampleEdge> edges;
  for (int child = 1; child < variables; ++child) {
    for (const int parent : std::set<int>{random.below(child), random.below(child)}) {
      const bool differs = random.chance(differing);
      Numbers slopes(groups, random.uniform(-1, 1));
      if (differs) slopes.back() = 0;
      edges.push_back({name(parent), name(child), differs ? "lost" : "shared", slopes, differs ? 0.97 : 0.02,
                       random.uniform(0.5, 1)});
    }
  }
  std::stable_partition(edges.begin(), edges.end(), [](auto& edge) { return edge.call == "lost"; });
  return example_result(group_names, edges);
}

inline Result two_group_example() {
  return example_result({"control", "treated"}, {{"Raf", "Mek", "lost", {0.8, 0}, 0.999},
                                                 {"PKA", "Erk", "gained", {0, -0.5}, 0.93, 0.6},
                                                 {"Mek", "Erk", "shared", {0.4, 0.4}},
                                                 {"PKA", "Raf", "", {0, 0.2}, 0.35}});
}

}  // namespace deltadag::test
