#pragma once

#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/data/study.hpp"

// New groups from a study's centred rows. Rows of one subject move together.
namespace deltadag {

/// Shuffles the group labels: within a subject that has several, and among the other subjects.
std::vector<Group> permute_groups(const Study& study, Random& random);

/// Draws subjects with replacement, from among those that appear in the same groups.
std::vector<Group> resample_groups(const Study& study, Random& random);

}  // namespace deltadag
