#include "deltadag/published/search_findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace deltadag {
namespace {

constexpr int kBestModels = 5;

std::vector<EdgePosterior> probable_edges(const ModelSpace& space, const VisitedModels& visited,
                                          double least) {
  std::vector<EdgePosterior> edges;
  for (int i = 0; i < space.size(); ++i) {
    if (visited.present_weights()[i] < least * visited.total()) continue;
    EdgePosterior& edge = edges.emplace_back();
    edge.parent = space.candidate(i).arc.parent;
    edge.child = space.candidate(i).arc.child;
    for (int s = 1; s < space.states(); ++s) {
      const auto state = static_cast<EdgeState>(s);
      edge.states.push_back({to_state(state, space.groups()), visited.probability({i, state})});
    }
  }
  return edges;
}

std::vector<std::pair<int, double>> parents_differ(const ModelSpace& space, const VisitedModels& visited) {
  std::map<int, std::pair<int, double>> by_child;  // The last model counted, and the sum.
  for (int number = 0; number < visited.size(); ++number) {
    const double probability = visited.probability(number);
    for (const Choice choice : visited.model(number)) {
      if (choice.state == EdgeState::shared) continue;
      auto& [counted, sum] = by_child[space.candidate(choice.candidate).arc.child];
      if (std::exchange(counted, number + 1) != number + 1) sum += probability;
    }
  }
  std::vector<std::pair<int, double>> sums;
  sums.reserve(by_child.size());
  for (const auto& [child, tally] : by_child) sums.emplace_back(child, std::min(tally.second, 1.0));
  return sums;
}

std::vector<RankedEdge> best_models(const ModelSpace& space, const VisitedModels& visited, int only_child) {
  std::vector<RankedEdge> rows;
  int rank = 0;
  for (const int number : visited.best(kBestModels)) {
    const double probability = visited.probability(number);
    std::vector<Choice> model(visited.model(number).begin(), visited.model(number).end());
    std::sort(model.begin(), model.end(), [](Choice a, Choice b) { return a.candidate < b.candidate; });
    ++rank;
    if (model.empty()) rows.push_back({rank, probability, {-1, only_child}, {}});
    for (const Choice choice : model) {
      rows.push_back(
          {rank, probability, space.candidate(choice.candidate).arc, to_state(choice.state, space.groups())});
    }
  }
  return rows;
}

}  // namespace

SearchFindings findings_of(const ModelSpace& space, const VisitedModels& visited, double least,
                           int only_child) {
  return {.edges = probable_edges(space, visited, least),
          .parents_differ = parents_differ(space, visited),
          .best = best_models(space, visited, only_child),
          .left_models_out = visited.size() < visited.seen()};
}

Table models_table(const Study& study, const std::vector<SearchFindings>& searches) {
  const auto name = [&](int node) { return node < 0 ? std::string() : study.variables[node]; };
  Numbers rank;
  Numbers probability;
  Texts from;
  Texts to;
  Texts state;
  for (const SearchFindings& search : searches) {
    for (const RankedEdge& row : search.best) {
      rank.push_back(row.rank);
      probability.push_back(row.probability);
      from.push_back(name(row.arc.parent));
      to.push_back(name(row.arc.child));
      state.push_back(row.state.empty() ? "" : pattern_of(row.state, count(study.groups)));
    }
  }
  Table table;
  table.add("rank", std::move(rank));
  table.add("probability", std::move(probability));
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  if (count(study.groups) > 1) table.add("state", std::move(state));
  return table;
}

Notes search_notes(const std::vector<SearchFindings>& searches, const Texts& names) {
  Texts cramped;
  Texts limited;
  for (int i = 0; i < count(searches); ++i) {
    if (searches[i].had_no_room) cramped.push_back(names[i]);
    if (searches[i].left_models_out) limited.push_back(names[i]);
  }
  Notes notes;
  if (!cramped.empty()) {
    notes.push_back({"too_few_models",
                     fmt::format("--models leaves no room beyond the neighbours of the base model for {}. "
                                 "Raise it, or leave it out.",
                                 name_some(cramped)),
                     cramped, true});
  }
  if (!limited.empty()) {
    notes.push_back({"models_left_out",
                     fmt::format("Some models for {} have collinear parents or too many for the rows, and "
                                 "were left out.",
                                 name_some(limited)),
                     limited, true});
  }
  return notes;
}

}  // namespace deltadag
