#pragma once

#include <span>

#include "deltadag/fit/parts.hpp"
#include "deltadag/fit/result.hpp"

// What the replicates say of a fit.
namespace deltadag {

/// Ranks the true labels' evidence of differences, the sum of -log(1 - p_differs), among the shuffled ones'.
GlobalTest global_test(const std::map<int, Replicate>& permutations);

/// For each probability: the mean number of differences at least as probable under shuffled labels, over
/// the number found; or the least such ratio at a lower threshold.
Numbers permutation_fdr(std::span<const double> p_differs, const std::map<int, Replicate>& permutations);

/// For each edge: the share of resamples in which that probability of its pair is 0.5 or more.
Numbers bootstrap_shares(std::span<const EdgePosterior* const> edges,
                         const std::map<int, Replicate>& resamples, double PairProbabilities::*probability);

}  // namespace deltadag
