#pragma once

#include <span>

#include "deltadag/posterior/slopes.hpp"
#include "deltadag/score/priors.hpp"

namespace deltadag {

/// Lowers the probability of each difference to what variances that do not assume normal, independent rows
/// can support (docs/method.md). If `learned`, the prior on states is then learned again from what is left.
/// `priors` gives the odds of any one edge as its density.
void temper_differences(Posterior& posterior, const Regressions& regressions,
                        std::span<const GroupSet> compared, const Study& study, int moment, bool learned,
                        Priors& priors);

}  // namespace deltadag
