#pragma once

#include <vector>

#include "deltadag/data/dataset.hpp"
#include "deltadag/input/design.hpp"

namespace deltadag {

/// Fills each group's `covariates`: a column a numeric covariate, and one for each level of a factor but
/// the first. Returns, a group, how many of them vary there independently, at most.
std::vector<int> encode_covariates(const std::vector<Frame>& frames, const std::vector<Membership>& groups,
                                   const Texts& names, Dataset& data);

}  // namespace deltadag
