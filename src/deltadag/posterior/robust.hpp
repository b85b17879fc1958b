#pragma once

#include <vector>

#include "deltadag/base/workers.hpp"
#include "deltadag/posterior/inference.hpp"
#include "deltadag/score/priors.hpp"

namespace deltadag {

/// What stands of an edge's difference without assuming normal, independent rows (docs/method.md).
struct Support {
  double share = 1;             ///< Of its probability; 1 where the residuals give no cause for doubt.
  double shared_otherwise = 0;  ///< The probability of a shared edge, if it does not differ after all.
};

/// An entry an edge. `priors` gives the odds of any one edge as its density.
std::vector<Support> robust_support(const Inference& inference, const Study& study, int moment,
                                    const Priors& priors, Workers& workers);

}  // namespace deltadag
