#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "deltadag/posterior/posterior.hpp"
#include "deltadag/score/priors.hpp"

namespace deltadag {

struct SamplerOptions {
  int moment = 1;
  double mc_error = 0.01;
  double effort = 1;
  double least_probability = 1e-3;  ///< Of the pairs to return.
  std::optional<Priors> priors;     ///< Default: learned.
  bool enumerate = true;            ///< Nodes with few models.
  std::uint64_t seed = 1;
};

/// The Monte Carlo standard errors of a set of probabilities.
struct Errors {
  double largest = 0;
  double squares = 0;  ///< Over the uncertain ones.
  double uncertain = 0;

  double typical() const { return std::sqrt(squares / std::max(1.0, uncertain)); }

  void add(double probability, double error) {
    largest = std::max(largest, error);
    if (probability < 0.05 || probability > 0.95) return;
    squares += error * error;
    ++uncertain;
  }
  void add(const Errors& other) {
    largest = std::max(largest, other.largest);
    squares += other.squares;
    uncertain += other.uncertain;
  }
};

/// What one unit of work finds: a node where the order is given, a whole chain where it is not.
struct Estimate {
  std::vector<EdgePosterior> edges;
  std::vector<double> any_differs;  ///< For each node of the unit.
  std::vector<int> capped;          ///< Nodes held back by the limit on terms.
  std::vector<std::vector<int>> identities;
  Errors errors;  ///< Of a node; the chains' errors show in their spread.
  double density = 0;
  double narrowing = 1;
  double noise_scale = 1;
  std::vector<double> state_weights;
};

}  // namespace deltadag
