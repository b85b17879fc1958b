#pragma once

#include <span>
#include <vector>

namespace deltadag {

/// The expected product of x_l^(2h) over the d coordinates of a multivariate t: the posterior mean of
/// a moment prior. Keeps its table of (2h+1)^d polynomials between calls.
class ProductMoment {
 public:
  /// Whether the table fits in 256 MB, and its values in a double.
  static bool is_feasible(int h, int d);

  /// x = centre + N(0, spread) / sqrt(chi-squared with `dof` degrees of freedom), where dof > 2hd.
  /// `spread` is d by d.
  double log_mean(int h, std::span<const double> centre, std::span<const double> spread, double dof);

 private:
  /// The coefficients in s of E[product of x_l^(2h)] for x ~ N(mean_, s * covariance_).
  std::span<const double> normal_moment(int h);

  std::vector<double> units_;
  std::vector<double> mean_;
  std::vector<double> covariance_;
  std::vector<int> powers_;
  std::vector<int> strides_;
  std::vector<double> table_;
};

}  // namespace deltadag
