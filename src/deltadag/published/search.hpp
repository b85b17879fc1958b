#pragma once

#include <optional>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/knowledge.hpp"
#include "deltadag/data/study.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/posterior/posterior.hpp"
#include "deltadag/score/gram.hpp"

namespace deltadag {

struct PublishedResult {
  Posterior posterior;
  Table models;  ///< rank, probability, from, to, state: the best models of each search.
  Notes notes;
};

/// `local_search` or `global_search`, on one or two groups. Needs a full order, unless only the parents
/// of `target` are sought.
PublishedResult published_search(const Study& study, const Gram& gram, const Knowledge& knowledge,
                                 const FitOptions& options, const std::optional<Table>& start,
                                 std::optional<int> target, Workers& workers);

}  // namespace deltadag
