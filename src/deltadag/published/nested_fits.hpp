#pragma once

#include <array>
#include <span>
#include <vector>

#include "deltadag/score/gram.hpp"
#include "deltadag/score/regression.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {

/// The weighted regressions of a child on the first 0, 1, 2, ... of some terms, in one or two groups.
/// A search's models mostly begin alike, so each list reuses the fits it has in common with the last.
class NestedFits {
 public:
  using Weights = std::array<double, 2>;

  explicit NestedFits(const Gram& gram) : gram_(&gram), fits_(1) {}

  /// False where the terms are collinear, or fit the child exactly.
  bool fit(int child, std::span<const Term> terms, Weights weights);

  const Regression& on_first(int terms) const { return fits_[terms]; }

 private:
  bool add(Term term);

  const Gram* gram_;
  int child_ = -1;
  Weights weights_{};
  std::vector<Term> terms_;
  std::vector<Regression> fits_;
  std::vector<int> variables_;  ///< The child, then the terms' parents.
  std::vector<double> in_group_;
  std::vector<double> products_;
};

}  // namespace deltadag
