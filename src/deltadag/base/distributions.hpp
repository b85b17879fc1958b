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

}  // namespace deltadag
