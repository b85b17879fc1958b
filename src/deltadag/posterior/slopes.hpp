#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "deltadag/base/workers.hpp"
#include "deltadag/posterior/posterior.hpp"
#include "deltadag/score/gram.hpp"
#include "deltadag/score/regression.hpp"

namespace deltadag {

/// One group's own slope, on the pooled scale. It is NaN where the group cannot show one.
struct Slope {
  double value = NAN;
  double dof = 0;
  double classical = INFINITY;  ///< Its variance if the noise is normal and even.
  double sandwich = INFINITY;   ///< Its variance whatever the noise.
  /// The sandwich variances from the residuals under no edge, and under one slope for all groups, over what
  /// normal rows would give. Unlike `sandwich`, they are large when few rows carry the slope.
  double excess_if_absent = 1;
  double excess_if_shared = 1;
  /// How much less sure it is for the rows sharing subjects, and for those being few.
  double subject_effect = 1;

  bool known() const { return !std::isnan(value); }
};

/// A node's residuals in one group, given its probable parents.
struct Noise {
  double variance = NAN;
  double dof = 0;
  double kurtosis = 3;
};

/// The parents of probability 0.5 or more that precede each variable in the posterior's order.
std::vector<std::vector<int>> probable_parents(const Posterior& posterior, const Study& study);

/// Least squares of one child on its probable parents, in each group by itself. A group with too few rows
/// for that borrows the other parents' slopes from the pooled groups.
class ChildRegressions {
 public:
  ChildRegressions(const Study& study, const Gram& gram, int child, std::span<const int> parents);

  /// The slopes on any variable, given the other parents. `compared` groups share the null's one slope.
  std::vector<Slope> slopes_on(int variable, GroupSet compared);
  /// One of them, without its sandwich variances.
  Slope least_squares(int k, int variable);
  /// After either: the variable and the child in one group, less what the other parents explain.
  std::span<const double> x(int group) const { return groups_[group].x; }
  std::span<const double> y(int group) const { return groups_[group].y; }

  Noise noise(int group) const;

 private:
  struct GroupFit {
    GroupSet source = 0;  ///< The groups whose rows give the slopes.
    std::vector<int> parents;
    Regression fit;
    std::vector<double> residuals;
    std::vector<double> leverage;
    double used = 0;  ///< Degrees of freedom.
    std::vector<double> x;
    std::vector<double> y;
    double x_squares = 0;
  };

  double product(const GroupFit& group, int i, int j) const;
  void fit_group(int k, std::span<const int> parents);
  void take_parents_out(int k, int variable);
  void add_sandwiches(int k, int variable, double shared, Slope& slope);

  const Study* study_;
  const Gram* gram_;
  int child_;
  std::vector<GroupFit> groups_;
  std::vector<double> products_;
};

struct Regressions {
  std::vector<std::vector<int>> parents;   ///< A variable.
  std::vector<std::vector<Slope>> slopes;  ///< An edge of the posterior, a group.
  std::vector<std::vector<Noise>> noise;   ///< A variable, a group.
};

/// Edges below `least_probability` get no slopes. `compared` has an entry an edge.
Regressions fit_regressions(const Study& study, const Gram& gram, const Posterior& posterior,
                            std::span<const GroupSet> compared, double least_probability, Workers& workers);

}  // namespace deltadag
