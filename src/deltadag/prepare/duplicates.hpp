#pragma once

#include <vector>

#include "deltadag/data/study.hpp"

namespace deltadag {

/// Variables of which each is an exact linear function of the others.
using Identity = std::vector<int>;

/// Drops the last variable of each identity that still stands, and notes it. Returns those kept.
std::vector<int> break_identities(Study& study, std::vector<Identity> identities);

}  // namespace deltadag
