#pragma once

#include <vector>

#include "deltadag/posterior/posterior.hpp"
#include "deltadag/posterior/slopes.hpp"

namespace deltadag {

/// A posterior with the regressions behind it: what the tables are made from.
struct Inference {
  Posterior posterior;
  /// An edge: the groups on which a difference is judged. The others intervene on its child, or are blind.
  std::vector<GroupSet> compared;
  /// An edge: the groups in which one of its ends, or another parent, is constant or mostly missing.
  std::vector<GroupSet> blind;
  Regressions regressions;
};

}  // namespace deltadag
