#pragma once

#include <span>
#include <string>
#include <vector>

#include "deltadag/score/state.hpp"

namespace deltadag {

/// The prior on the state of a present edge. States of one class are equally probable. With two groups
/// each state is a class; with more, a class is a number of terms and a number of absent groups.
class StatePrior {
 public:
  /// Before any learning, `shared` counts as this many edges, and the other classes together as one.
  explicit StatePrior(int groups = 1, double shared_count = 1);

  /// Every state equally probable.
  static StatePrior uniform(int groups);

  int groups() const { return groups_; }
  int classes() const { return static_cast<int>(weights_.size()); }
  int class_of(const State& state) const;
  double states() const;

  const std::vector<double>& weights() const { return weights_; }
  void set_weights(std::vector<double> weights);
  /// Multiplies each class's odds.
  void reweigh(std::span<const double> factors);
  const std::vector<double>& pseudocounts() const { return pseudocounts_; }
  /// Empty for a class that has no state.
  std::string name(int index) const;

  /// In the `free` groups the edge may be absent or have a slope of its own, without counting as different.
  double log_probability(const State& state, GroupSet free = 0) const;

  /// Moves the weights towards their posterior mean. `edges` has `classes()` probabilities an edge, found
  /// under the present weights.
  void learn(std::span<const double> edges, int steps);

 private:
  int groups_;
  std::vector<double> sizes_;
  std::vector<double> pseudocounts_;
  std::vector<double> weights_;
  std::vector<double> log_probabilities_;
};

struct Priors {
  StatePrior states;
  double density = 0.1;  ///< rho
  /// Edges are independent; otherwise a node's number of parents is beta-binomial(1, (1 - rho) / rho).
  bool independent = false;
  /// Multiplies the training size m = 2h + 1, which narrows the prior on slopes. At least 1.
  double narrowing = 1;
  /// Of the t(3) prior on how far a group's log precision is from the groups' mean.
  double noise_scale = 1;

  double training(int moment) const { return narrowing * (2 * moment + 1); }

  /// Of one more parent.
  double odds(int parents, int candidates) const {
    return independent ? density / (1 - density) : (parents + 1) / (candidates - parents - 2 + 1 / density);
  }
};

/// The slopes of the present models, each as t^2 / n. The default prior expects 1.
struct SlopeSizes {
  double sum = 0;
  double slopes = 0;

  /// Where slopes are much smaller than expected, the narrowing that leaves the prior still somewhat
  /// wider than they are. Otherwise 1.
  double narrowing() const;
};

/// One EM step on `Priors::noise_scale`, from the present log precisions.
class NoiseSpread {
 public:
  explicit NoiseSpread(double scale) : scale_(scale) {}

  /// One node's, centred, in the groups where it varies.
  void add(std::span<const double> log_precisions);
  double next_scale() const;

 private:
  double scale_;
  double squares_ = 0;
  double contrasts_ = 0;
};

struct ParentCount {
  double parents;  ///< Expected.
  double candidates;
};

/// The most probable density of the beta-binomial prior, under a uniform prior of its own.
double fit_density(std::span<const ParentCount> nodes);

}  // namespace deltadag
