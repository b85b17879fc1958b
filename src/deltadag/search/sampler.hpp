#pragma once

#include <functional>
#include <span>
#include <vector>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/knowledge.hpp"
#include "deltadag/score/gram.hpp"
#include "deltadag/search/estimate.hpp"

// The default method. A unit's estimate does not depend on which other units run, or on how many threads.
namespace deltadag {

/// An estimate for each of `children`, ascending. Variables are numbered in causal order; the priors are
/// learned from the nodes from `first_child` on.
std::vector<Estimate> sample_nodes(const Gram& gram, const Knowledge& knowledge,
                                   const SamplerOptions& options, int first_child,
                                   std::span<const int> children, Workers& workers);

/// The most independent chains to run where the order is not fully given.
int most_chains(int variables, double effort);

/// Chains run in waves, each of which doubles their number.
inline constexpr int kFirstWave = 8;

using Enough = std::function<bool(std::span<const Estimate>)>;

/// An estimate for each of `chains`, up to the first wave that is `enough`.
std::vector<Estimate> sample_chains(const Gram& gram, const Knowledge& knowledge,
                                    const SamplerOptions& options, std::span<const int> chains,
                                    const Enough& enough, Workers& workers);

}  // namespace deltadag
