#pragma once

#include "deltadag/fit/parts.hpp"
#include "deltadag/fit/problem.hpp"
#include "deltadag/posterior/inference.hpp"
#include "deltadag/score/gram.hpp"

namespace deltadag {

/// What a search says of itself.
struct SearchRecord {
  std::optional<Priors> priors;  ///< Of a joint run of the sampler.
  Errors errors;
  int chains = 1;
  std::vector<int> capped;
  Table models;
  Notes notes;
};

/// Joins all units' estimates, or runs a published search; then fits the slopes and tempers the differences.
Inference infer(const Problem& problem, const Gram& gram, const FitOptions& options, Estimates estimates,
                SearchRecord& record, Workers& workers);

}  // namespace deltadag
