#pragma once

#include <cmath>

namespace deltadag {

double normal_quantile(double probability);
double student_quantile(double probability, double dof);
double student_cdf(double t, double dof);
/// Unlike std::lgamma, safe to call from several threads.
double log_gamma(double x);

inline double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }
inline double square(double x) { return x * x; }

/// What an estimated variance must be multiplied by for normal tails to reach as far, at 1%, as the t
/// distribution's. By Wallace's approximation, which errs on the wide side.
inline double student_inflation(double dof) {
  constexpr double kSquaredQuantile = 6.635;
  return dof * std::expm1(kSquaredQuantile / (dof - 0.5)) / kSquaredQuantile;
}

}  // namespace deltadag
