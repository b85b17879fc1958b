#include <algorithm>

#include "deltadag/tables/rounding.hpp"
#include "deltadag/tables/tables.hpp"

namespace deltadag {

Table state_table(const Study& study, const Inference& inference, std::span<const int> edges) {
  constexpr double kLeastShown = 0.005;
  Texts from;
  Texts to;
  Texts patterns;
  Numbers probabilities;
  const State absent;
  std::vector<std::pair<double, const State*>> shown;
  for (const int e : edges) {
    const EdgePosterior& edge = inference.posterior.edges[e];
    shown = {{1 - edge.p_edge(), &absent}};
    for (const StateProbability& entry : edge.states) shown.emplace_back(entry.probability, &entry.state);
    std::erase_if(shown,
                  [](const std::pair<double, const State*>& entry) { return entry.first < kLeastShown; });
    std::sort(shown.begin(), shown.end(), [](const auto& a, const auto& b) {
      return std::tie(b.first, *b.second) < std::tie(a.first, *a.second);
    });
    for (const auto& [probability, state] : shown) {
      from.push_back(study.variables[edge.parent]);
      to.push_back(study.variables[edge.child]);
      patterns.push_back(pattern_of(*state, count(study.groups)));
      probabilities.push_back(rounded(probability));
    }
  }
  Table table;
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  table.add("state", std::move(patterns));
  table.add("probability", std::move(probabilities));
  return table;
}

}  // namespace deltadag
