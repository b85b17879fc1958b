#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "deltadag/published/nested_fits.hpp"
#include "deltadag/published/product_moment.hpp"
#include "deltadag/score/gram.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {

using Fractions = std::array<double, 2>;

struct FactorSettings {
  int moment = 1;
  std::optional<Fractions> fractions;     ///< g_0 and g_1. Default: the least that makes the prior proper.
  std::optional<double> precision_ratio;  ///< c. Default: estimated under the large model.
};

/// Why a factor does not exist.
enum class Obstacle { none, too_many_tested, too_few_rows, fractions_too_small, collinear };

struct Factor {
  Obstacle obstacle = Obstacle::none;
  double log_bf = 0;
  Fractions fractions{};
  double precision_ratio = 1;
};

/// The exact moment fractional Bayes factor of two nested regressions of one node, in one or two groups
/// (Consonni and La Rocca 2011; Artaria's thesis, 4.2 and 5.5). Holds work space: use one a thread.
class MomentFactor {
 public:
  MomentFactor(const Gram& gram, FactorSettings settings);

  /// The model with all the terms, against the one without the last `tested`.
  Factor operator()(int child, std::span<const Term> terms, int tested);

 private:
  Obstacle estimate_precision_ratio(int child, std::span<const Term> terms, double& ratio);
  void read_tested(int terms, int tested);
  double log_volume(int terms, int tested) const;
  double log_integral_ratio(double dof, int terms, int tested);
  double log_gamma_half(double dof);

  const Gram* gram_;
  FactorSettings settings_;
  std::array<double, 2> dof_{};
  int feasible_tested_ = 0;
  NestedFits joint_;
  std::array<NestedFits, 2> alone_;
  std::vector<Term> own_terms_;

  // No common factor on the weights changes these three, so equal fractions need no second fit.
  std::span<const double> slopes_;  ///< Of the tested terms.
  std::vector<double> spread_;      ///< Their block of S times the inverse Gram matrix.
  double log_gain_ = 0;             ///< log(S of the small model / S of the large).

  ProductMoment product_moment_;
  std::array<std::pair<double, double>, 128> gamma_cache_{};
};

}  // namespace deltadag
