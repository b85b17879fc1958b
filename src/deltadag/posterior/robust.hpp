#pragma once

#include <vector>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/knowledge.hpp"
#include "deltadag/posterior/inference.hpp"
#include "deltadag/score/priors.hpp"

namespace deltadag {

/// What stands of an edge without assuming normal, independent rows (docs/method.md). The shares are 1 where
/// the residuals give no cause for doubt.
struct Support {
  double of_difference = 1;     ///< The share of the probability of a difference.
  double of_shared = 1;         ///< The share of the probability of a shared edge.
  double shared_otherwise = 0;  ///< The probability of a shared edge, if it does not differ after all.
};

/// An entry an edge. `priors` gives the odds of any one edge as its density.
std::vector<Support> robust_support(const Inference& inference, const Study& study,
                                    const Knowledge& knowledge, int moment, const Priors& priors,
                                    Workers& workers);

}  // namespace deltadag
