#include "deltadag/posterior/robust.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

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
  workers.for_each("Checking the edges", study.size(), [&](int variable) {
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

// The variances under which slopes are judged.
struct Variances {
  double Slope::*excess = nullptr;  // null for normal rows
  bool by_subject = false;

  double of(const Slope& slope) const {
    return slope.classical * (excess ? std::pow(std::max(1.0, slope.*excess), kCaution) : 1) *
           (by_subject ? slope.subject_effect : 1);
  }
};

// An edge's log posterior odds from its slopes alone, taken as normal.
class LocalOdds {
 public:
  LocalOdds(const EdgePosterior& edge, GroupSet compared, const Priors& priors, const Study& study,
            int moment)
      : edge_(&edge), compared_(compared), priors_(&priors), study_(&study), moment_(moment) {}

  double shared(std::span<const Slope> slopes, Variances variances) const {
    return against_absent({all_of(count(slopes))}, slopes, variances);
  }

  /// A difference must beat both no edge and a shared one, each judged by its own variances.
  double difference(std::span<const Slope> slopes, Variances if_absent, Variances if_shared) const {
    return -log_sum(-differing(slopes, if_absent), shared(slopes, if_shared) - differing(slopes, if_shared));
  }

 private:
  double differing(std::span<const Slope> slopes, Variances variances) const {
    double sum = -INFINITY;
    for (const auto& [state, probability] : edge_->states) {
      if (differs(state, compared_)) sum = log_sum(sum, against_absent(state, slopes, variances));
    }
    return sum;
  }

  // n/m. What few subjects cannot show, they are no evidence against either.
  double width(std::span<const Slope> slopes, Variances variances) const {
    double dof = 0;
    for (int k = 0; k < count(slopes); ++k) {
      const Group& group = study_->groups[k];
      dof += std::min(group.dof, group.rows / (variances.by_subject ? slopes[k].subject_effect : 1));
    }
    return std::max(1.0, dof / priors_->training(moment_));
  }

  double against_absent(const State& state, std::span<const Slope> slopes, Variances variances) const {
    const GroupSet ignored = all_of(count(slopes)) & ~compared_;
    const double prior_width = width(slopes, variances);
    double odds =
        std::log(priors_->density / (1 - priors_->density)) + priors_->states.log_probability(state, ignored);
    for (const GroupSet term : state) {
      if ((term & compared_) == 0) continue;
      double sum = 0;
      double precision = 1e-300;
      for (GroupSet rest = term & compared_; rest != 0; rest &= rest - 1) {
        const Slope& slope = slopes[std::countr_zero(rest)];
        if (!slope.known()) continue;
        const double own = 1 / variances.of(slope);
        sum += own * slope.value;
        precision += own;
      }
      const double t_squared = square(sum) / precision;
      odds += (t_squared - std::log(prior_width)) / 2 +
              moment_ * std::log((1 + t_squared) / (prior_width + t_squared));
    }
    return odds;
  }

  const EdgePosterior* edge_;
  GroupSet compared_;
  const Priors* priors_;
  const Study* study_;
  int moment_;
};

Support support_of(const LocalOdds& odds, double p_differs, std::span<const Slope> plain,
                   std::span<const Slope> clipped, double doubt) {
  const auto share = [&](double robust, double normal) {
    return robust < normal ? std::pow(robust / normal, doubt) : 1;
  };
  const double shared = logistic(odds.shared(clipped, {&Slope::excess_if_absent}));
  const double difference =
      logistic(odds.difference(clipped, {&Slope::excess_if_absent, true}, {&Slope::excess_if_shared, true}));
  // An edge may also stand on the tails, if many rows are there.
  const double unclipped = logistic(odds.shared(plain, {&Slope::excess_if_absent}));
  return {share(difference, std::max(p_differs, logistic(odds.difference(plain, {}, {})))),
          share(std::max(shared, unclipped), logistic(odds.shared(plain, {}))), shared};
}

void keep_required_edges(const Knowledge& knowledge, std::span<const EdgePosterior> edges,
                         std::span<Support> support) {
  std::set<std::pair<int, int>> required;
  for (const EdgeBelief& belief : knowledge.beliefs) {
    if (belief.probability == 1) required.insert(std::minmax(belief.parent, belief.child));
  }
  for (int e = 0; e < count(edges); ++e) {
    if (required.contains(std::minmax(edges[e].parent, edges[e].child)))
      support[e].of_shared = support[e].shared_otherwise = 1;
  }
}

}  // namespace

std::vector<Support> robust_support(const Inference& inference, const Study& study,
                                    const Knowledge& knowledge, int moment, const Priors& priors,
                                    Workers& workers) {
  const std::vector<EdgePosterior>& edges = inference.posterior.edges;
  const Regressions& plain = inference.regressions;
  std::vector<Support> support(edges.size());
  if (!study.has_rows) return support;

  const double general_doubt = study.groups.front().subjects.empty() ? study_doubt(plain) : 1;
  std::vector<double> doubts(edges.size());
  std::vector<std::vector<int>> doubted_into(study.size());
  for (int e = 0; e < count(edges); ++e) {
    if (edges[e].p_edge() < kLeastRelevant || inference.compared[e] == 0) continue;
    doubts[e] = std::max(general_doubt, edge_doubt(plain.slopes[e]));
    if (doubts[e] > 0) doubted_into[edges[e].child].push_back(e);
  }
  if (std::all_of(doubts.begin(), doubts.end(), [](double doubt) { return doubt == 0; })) return support;

  const Study clipped = clip_tails(study, workers);
  const Gram gram(clipped, workers, 0);
  workers.for_each("Checking the edges", study.size(), [&](int child) {
    if (doubted_into[child].empty()) return;
    ChildRegressions regressions(clipped, gram, child, plain.parents[child]);
    for (const int e : doubted_into[child]) {
      const GroupSet compared = inference.compared[e];
      support[e] = support_of({edges[e], compared, priors, study, moment}, edges[e].p_differs(compared),
                              plain.slopes[e], regressions.slopes_on(edges[e].parent, compared), doubts[e]);
    }
  });
  keep_required_edges(knowledge, edges, support);
  return support;
}

}  // namespace deltadag
