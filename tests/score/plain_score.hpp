#pragma once

#include <Eigen/Core>
#include <Eigen/LU>
#include <cmath>
#include <vector>

#include "deltadag/base/eigen.hpp"
#include "deltadag/data/study.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {

/// The default score straight from its formula, with nothing incremental or vectorised.
class PlainScore {
 public:
  PlainScore(const Study& study, int moment) : moment_(moment) {
    for (const Group& group : study.groups) {
      grams_.emplace_back(as_eigen(group.values).transpose().lazyProduct(as_eigen(group.values)));
      dof_.push_back(group.dof);
    }
  }

  int groups() const { return count(dof_); }

  /// The terms' parents are variables.
  double operator()(int child, const std::vector<Term>& terms,
                    const std::vector<double>& log_precision) const {
    const int p = count(terms);
    const auto product = [&](const Term& a, const Term& b) {
      double sum = 0;
      for (int k = 0; k < groups(); ++k) {
        if (has(a.groups & b.groups, k)) sum += std::exp(log_precision[k]) * grams_[k](a.parent, b.parent);
      }
      return sum;
    };
    const Term y{child, all_of(groups())};
    Eigen::MatrixXd gram(p, p);
    Eigen::VectorXd with_child(p);
    for (int i = 0; i < p; ++i) {
      with_child[i] = product(terms[i], y);
      for (int j = 0; j < p; ++j) gram(i, j) = product(terms[i], terms[j]);
    }
    const Eigen::MatrixXd inverse = p > 0 ? gram.inverse() : gram;
    const Eigen::VectorXd slopes = inverse.lazyProduct(with_child);
    const double rss = product(y, y) - slopes.dot(with_child);

    double n = 0;
    double log_precisions = 0;
    for (int k = 0; k < groups(); ++k) {
      n += dof_[k];
      log_precisions += dof_[k] * log_precision[k];
    }
    const double m = 2 * moment_ + 1;
    double score = std::lgamma((n + p) / 2) - std::lgamma((m + p) / 2) + p * std::log(m / n) -
                   (n - m) / 2 * std::log(rss) + (1 - m / n) / 2 * log_precisions;
    for (int i = 0; i < p; ++i) {
      const double t2 = slopes[i] * slopes[i] / (inverse(i, i) * rss / (n - p));
      score += moment_ * std::log((1 + t2) / (n / m + t2));
    }
    return score;
  }

 private:
  int moment_;
  std::vector<Eigen::MatrixXd> grams_;
  std::vector<double> dof_;
};

}  // namespace deltadag
