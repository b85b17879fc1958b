#pragma once

#include <span>
#include <vector>

namespace deltadag {

/// A term with less than this share of its squares left by the others is collinear with them.
inline constexpr double kCollinear = 1e-9;

/// Least squares from inner products alone. Adding or removing a term costs O(p^2); rounding errors
/// add up, so long runs start over from `reset` now and then.
class Regression {
 public:
  /// The empty model of a child with this sum of squares.
  void reset(double child_squares) {
    coefficients_.clear();
    rss_ = child_squares_ = child_squares;
  }

  int size() const { return static_cast<int>(coefficients_.size()); }
  double rss() const { return rss_; }
  double child_squares() const { return child_squares_; }
  std::span<const double> coefficients() const { return coefficients_; }
  /// V, the inverse of the terms' Gram matrix: `size()` rows of `size()`.
  const double* inverse() const { return inverse_.data(); }
  double inverse(int i, int j) const { return inverse_[i * size() + j]; }

  /// What is left of a new term's inner products once the model's terms are taken out.
  struct Remainder {
    double with_self;
    double with_child;
  };
  Remainder remainder(std::span<const double> with_terms, double with_self, double with_child) const;

  /// Appends a term, given its inner products. A collinear one changes nothing and returns false.
  bool add(std::span<const double> with_terms, double with_self, double with_child);

  /// Later terms move up by one.
  void remove(int term);
  double rss_without(int term) const {
    return rss_ + coefficients_[term] * coefficients_[term] / inverse(term, term);
  }

 private:
  std::vector<double> coefficients_;
  std::vector<double> inverse_;
  double rss_ = 0;
  double child_squares_ = 0;
};

}  // namespace deltadag
