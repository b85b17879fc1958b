#include "deltadag/posterior/robust.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "deltadag/base/distributions.hpp"

namespace deltadag {
namespace {

// The larger an excess, the fewer rows it rests on, and the more it may fall short of the truth.
constexpr double kCaution = 1.3;

double log_sum(double a, double b) {
  return std::max(a, b) == -INFINITY ? a : std::max(a, b) + std::log1p(std::exp(-std::abs(a - b)));
}

// 0 for residuals that look normal throughout the study, rising to 1 where they clearly do not.
double study_doubt(const Regressions& regressions) {
  double excess = 0;
  double variance = 0;
  double total = 0;
  for (const std::vector<Noise>& node : regressions.noise) {
    for (const Noise& noise : node) {
      if (!(noise.dof > 5)) continue;
      const double expected = 3 * noise.dof / (noise.dof + 2);
      excess += noise.dof * (noise.kurtosis - expected);
      variance += 24 * noise.dof;
      total += noise.dof;
    }
  }
  return total > 0 ? std::clamp((excess - 2 * std::sqrt(variance)) / total, 0.0, 1.0) : 0;
}

// Likewise for one edge, whose sandwich variances may be far above what normal rows would give.
double edge_doubt(std::span<const Slope> slopes) {
  constexpr double kUsualSurprise = 2.5;
  double doubt = 0;
  for (const Slope& slope : slopes) {
    const double excess = std::max(slope.excess_if_absent, slope.excess_if_shared);
    doubt = std::max(doubt, std::log(excess) / std::sqrt(8 / (slope.dof + 10)) - kUsualSurprise);
  }
  return std::min(doubt, 1.0);
}

// Clips every value at about two standard deviations, as mean absolute values estimate them. The limit is
// the same in all groups, and tied values stay tied, so that groups that were alike remain so.
Study clip_tails(const Study& study, Workers& workers) {
  constexpr double kLimit = 2.5;
  Study clipped{study.variables, {}, study.scale, study.groups, true, {}};
  workers.for_each("Checking differences", study.size(), [&](int variable) {
    double sum = 0;
    double rows = 0;
    for (const Group& group : study.groups) {
      for (const double value : group.values.column(variable)) sum += std::abs(value);
      rows += group.rows;
    }
    const double limit = kLimit * sum / rows;
    for (Group& group : clipped.groups) {
      double mean = 0;
      for (double& value : group.values.column(variable)) mean += value = std::clamp(value, -limit, limit);
      mean /= group.rows;
      for (double& value : group.values.column(variable)) value -= mean;
    }
  });
  return clipped;
}

// An edge's log posterior odds from its slopes alone, taken as normal.
class LocalOdds {
 public:
  LocalOdds(const EdgePosterior& edge, GroupSet compared, const Priors& priors, double dof, int moment)
      : edge_(&edge),
        compared_(compared),
        priors_(&priors),
        moment_(moment),
        width_(dof / priors.training(moment)) {}

  /// Which of a slope's excesses raises its variance; null for none.
  using Excess = double Slope::*;

  double shared(std::span<const Slope> slopes, Excess excess) const {
    return against_absent({all_of(count(slopes))}, slopes, excess);
  }

  /// A difference must beat both no edge and a shared one, each judged by its own variances.
  double difference(std::span<const Slope> slopes, Excess if_absent, Excess if_shared) const {
    return -log_sum(-differing(slopes, if_absent), shared(slopes, if_shared) - differing(slopes, if_shared));
  }

 private:
  double differing(std::span<const Slope> slopes, Excess excess) const {
    double sum = -INFINITY;
    for (const auto& [state, probability] : edge_->states) {
      if (differs(state, compared_)) sum = log_sum(sum, against_absent(state, slopes, excess));
    }
    return sum;
  }

  double against_absent(const State& state, std::span<const Slope> slopes, Excess excess) const {
    const GroupSet ignored = all_of(count(slopes)) & ~compared_;
    double odds =
        std::log(priors_->density / (1 - priors_->density)) + priors_->states.log_probability(state, ignored);
    for (const GroupSet term : state) {
      if ((term & compared_) == 0) continue;
      double sum = 0;
      double precision = 1e-300;
      for (GroupSet rest = term & compared_; rest != 0; rest &= rest - 1) {
        const Slope& slope = slopes[std::countr_zero(rest)];
        if (!slope.known()) continue;
        const double variance =
            slope.classical * (excess ? std::pow(std::max(1.0, slope.*excess), kCaution) : 1);
        sum += slope.value / variance;
        precision += 1 / variance;
      }
      const double t_squared = square(sum) / precision;
      odds += (t_squared - std::log(width_)) / 2 + moment_ * std::log((1 + t_squared) / (width_ + t_squared));
    }
    return odds;
  }

  const EdgePosterior* edge_;
  GroupSet compared_;
  const Priors* priors_;
  int moment_;
  double width_;
};

}  // namespace

std::vector<Support> robust_support(const Inference& inference, const Study& study, int moment,
                                    const Priors& priors, Workers& workers) {
  const std::vector<EdgePosterior>& edges = inference.posterior.edges;
  const Regressions& plain = inference.regressions;
  std::vector<Support> support(edges.size());
  if (study.groups.size() == 1 || !study.has_rows) return support;

  const double general_doubt = study.groups.front().subjects.empty() ? study_doubt(plain) : 1;
  std::vector<double> doubts(edges.size());
  std::vector<std::vector<int>> doubted_into(study.size());
  for (int e = 0; e < count(edges); ++e) {
    if (edges[e].p_differs(inference.compared[e]) < kLeastRelevant) continue;
    doubts[e] = std::max(general_doubt, edge_doubt(plain.slopes[e]));
    if (doubts[e] > 0) doubted_into[edges[e].child].push_back(e);
  }
  if (std::all_of(doubts.begin(), doubts.end(), [](double doubt) { return doubt == 0; })) return support;

  const Study clipped = clip_tails(study, workers);
  const Gram gram(clipped, workers, 0);
  workers.for_each("Checking differences", study.size(), [&](int child) {
    if (doubted_into[child].empty()) return;
    ChildRegressions regressions(clipped, gram, child, plain.parents[child]);
    for (const int e : doubted_into[child]) {
      const std::vector<Slope> slopes = regressions.slopes_on(edges[e].parent, inference.compared[e]);
      const LocalOdds odds(edges[e], inference.compared[e], priors, study.dof(), moment);
      const double robust =
          logistic(odds.difference(slopes, &Slope::excess_if_absent, &Slope::excess_if_shared));
      const double normal = std::max(edges[e].p_differs(inference.compared[e]),
                                     logistic(odds.difference(plain.slopes[e], nullptr, nullptr)));
      support[e] = {std::pow(std::min(1.0, robust / normal), doubts[e]),
                    logistic(odds.shared(slopes, &Slope::excess_if_absent))};
    }
  });
  return support;
}

}  // namespace deltadag
