#pragma once

#include <utility>
#include <vector>

#include "deltadag/data/study.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/posterior/posterior.hpp"
#include "deltadag/published/visited_models.hpp"

namespace deltadag {

struct RankedEdge {
  int rank;
  double probability;
  Arc arc;  ///< -1 where a model without edges has no such end.
  State state;
};

/// What is kept of one search.
struct SearchFindings {
  std::vector<EdgePosterior> edges;
  std::vector<std::pair<int, double>> parents_differ;
  std::vector<RankedEdge> best;
  bool had_no_room = false;
  bool left_models_out = false;
};

/// Keeps the edges of probability `least` or more. `only_child` is -1 for a search on whole DAGs.
SearchFindings findings_of(const ModelSpace& space, const VisitedModels& visited, double least,
                           int only_child);

Table models_table(const Study& study, const std::vector<SearchFindings>& searches);

/// Warnings, which call the searches by their `names`.
Notes search_notes(const std::vector<SearchFindings>& searches, const Texts& names);

}  // namespace deltadag
