#pragma once

#include "deltadag/base/random.hpp"
#include "deltadag/base/workers.hpp"
#include "deltadag/published/model_space.hpp"
#include "deltadag/published/visited_models.hpp"

namespace deltadag {

struct SearchPlan {
  int models = 0;       ///< n_mod. The base model and its neighbours are scored whatever it is.
  int jump_period = 0;  ///< Jump to the median-probability model after this many models; 0 never does.
};

/// The number of models that are one move from any model.
inline int neighbours_in(const ModelSpace& space) { return space.size() * (space.states() - 1); }

/// Scores the base model and its neighbours, then alternates resampling moves and local moves
/// (Berger and Molina 2005; Altomare, Consonni and La Rocca 2013; Artaria's Algorithms 1 and 2).
VisitedModels stochastic_search(ModelSpace& space, SearchPlan plan, Random random, Workers& workers);

}  // namespace deltadag
