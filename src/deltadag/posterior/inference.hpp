#pragma once

#include <vector>

#include "deltadag/posterior/posterior.hpp"
#include "deltadag/posterior/slopes.hpp"

namespace deltadag {

/// A posterior with the regressions behind it: what the tables are made from.
struct Inference {
  Posterior posterior;
  /// An edge: the groups on which a difference is judged. The others intervene on its child, or have one
  /// of its ends constant.
  std::vector<GroupSet> compared;
  Regressions regressions;
};

}  // namespace deltadag
