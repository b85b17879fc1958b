#include "deltadag/score/regression.hpp"

#include <algorithm>

namespace deltadag {

Regression::Remainder Regression::remainder(std::span<const double> with_terms, double with_self,
                                            double with_child) const {
  const int p = size();
  for (int i = 0; i < p; ++i) {
    const double* row = &inverse_[i * p];
    double below = 0;
    for (int j = 0; j < i; ++j) below += row[j] * with_terms[j];
    with_self -= with_terms[i] * (2 * below + row[i] * with_terms[i]);
    with_child -= with_terms[i] * coefficients_[i];
  }
  return {with_self, with_child};
}

bool Regression::add(std::span<const double> with_terms, double with_self, double with_child) {
  const int p = size();
  const int wider = p + 1;
  if (static_cast<int>(inverse_.size()) < wider * wider) inverse_.resize(wider * wider);

  // The new term's slopes on the old ones go where the new last row will be.
  double* slopes = &inverse_[p * wider];
  double self = with_self;
  for (int i = 0; i < p; ++i) {
    double slope = 0;
    for (int j = 0; j < p; ++j) slope += inverse_[i * p + j] * with_terms[j];
    slopes[i] = slope;
    self -= slope * with_terms[i];
    with_child -= coefficients_[i] * with_terms[i];
  }
  if (!(self > kCollinear * with_self)) return false;

  const double precision = 1 / self;
  const double coefficient = with_child * precision;
  for (int i = p - 1; i >= 0; --i) {
    const double scaled = slopes[i] * precision;
    inverse_[i * wider + p] = -scaled;
    for (int j = p - 1; j >= 0; --j) inverse_[i * wider + j] = inverse_[i * p + j] + scaled * slopes[j];
    coefficients_[i] -= slopes[i] * coefficient;
  }
  for (int j = 0; j < p; ++j) slopes[j] *= -precision;
  slopes[p] = precision;
  coefficients_.push_back(coefficient);
  rss_ = std::max(0.0, rss_ - with_child * coefficient);
  return true;
}

void Regression::remove(int term) {
  const int p = size();
  rss_ = rss_without(term);
  // The spare row past the matrix keeps the term's row while the rest closes up over it.
  if (static_cast<int>(inverse_.size()) < p * (p + 1)) inverse_.resize(p * (p + 1));
  double* gone = &inverse_[p * p];
  std::copy_n(&inverse_[term * p], p, gone);
  const double precision = 1 / gone[term];
  const double coefficient = coefficients_[term];

  double* out = inverse_.data();
  for (int i = 0; i < p; ++i) {
    if (i == term) continue;
    const double scaled = gone[i] * precision;
    const double* row = &inverse_[i * p];
    for (int j = 0; j < term; ++j) *out++ = row[j] - scaled * gone[j];
    for (int j = term + 1; j < p; ++j) *out++ = row[j] - scaled * gone[j];
    coefficients_[i - (i > term)] = coefficients_[i] - scaled * coefficient;
  }
  coefficients_.pop_back();
}

}  // namespace deltadag
