#pragma once

#include <span>
#include <vector>

#include "deltadag/base/aligned.hpp"
#include "deltadag/score/regression.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {

/// A model that leaves less than this share of its child unexplained is an identity, not a finding.
inline constexpr double kExactFit = 1e-8;

/// The states in which a scan tries each candidate: shared; then, group by group, only that group, all
/// but it, and it apart from the rest. For one or two groups that is every state.
std::vector<State> entry_states(int groups);

/// A fitted model, and its inner products with the candidates. Rows are laid out like a Gram's.
struct ScanInput {
  const Regression* model;
  std::span<const Term> terms;
  std::span<const double> precision;  ///< c_k
  const double* const* term_rows;
  const double* child_row;
  const double* diagonal;
  int stride;
  int begin;
  int end;
};

/// The default score's constants, and the priors.
struct ScanWeights {
  double dof;       ///< n
  double training;  ///< m
  int moment;       ///< h
  /// An entry state: the part of its log posterior odds that is the same for all candidates.
  const double* state_offsets;
  /// A candidate, from `begin`: its prior odds. 0 rules it out, and pads the last vector.
  const double* odds;
};

/// Posterior weights of the model with each candidate added, on a common scale.
struct ScanOutput {
  AlignedNumbers by_state;  ///< [state * stride + candidate - begin]
  AlignedNumbers total;     ///< [candidate - begin]
  int states = 0;
  int stride = 0;
  double absent = 0;       ///< The weight of the model as it is.
  double sum = 0;          ///< Of `total`.
  bool exact_fit = false;  ///< Some candidate was ruled out for explaining the child exactly.
  AlignedNumbers work;

  /// An entry state for the candidate at `index`, in proportion to its weight.
  int draw_state(int index, double uniform) const {
    double rest = uniform * total[index];
    int drawn = 0;
    for (int s = 0; s < states && rest > 0; ++s) {
      if (by_state[s * stride + index] > 0) drawn = s;
      rest -= by_state[s * stride + index];
    }
    return drawn;
  }
};

/// The product of the terms' moment ratios.
double moment_ratio(const Regression& model, double dof, double training, int moment);

void scan_posterior(const ScanInput& input, const ScanWeights& weights, ScanOutput& output);

/// For a model whose terms all cover `groups`: out[candidate - begin] is the drop in the residual sum of
/// squares from one more such term, over what then remains. `ridge` is added to the diagonal.
void scan_explained(const ScanInput& input, GroupSet groups, double ridge, AlignedNumbers& work, double* out);

}  // namespace deltadag
