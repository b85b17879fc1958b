#include "deltadag/posterior/robust.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "deltadag/base/distributions.hpp"

namespace deltadag {
namespace {

double knob(const char* name, double value) {
  const char* s = std::getenv(name);
  return s ? std::atof(s) : value;
}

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
  return total > 0 ? std::clamp((excess - 2 * std::sqrt(variance)) / total / knob("K_KURT", 1), 0.0, 1.0) : 0;
}

// An edge's log posterior odds from its slopes alone, taken as normal with given variances.
class LocalOdds {
 public:
  LocalOdds(const EdgePosterior& edge, std::span<const Slope> slopes, GroupSet compared, const Priors& priors,
            double dof, int moment)
      : edge_(&edge),
        slopes_(slopes),
        compared_(compared),
        priors_(&priors),
        moment_(moment),
        width_(dof / (2 * moment + 1)) {}

  double shared_against_absent(std::span<const double> variances) const {
    return against_absent({all_of(count(slopes_))}, variances);
  }

  double differing_against_absent(std::span<const double> variances) const {
    double sum = -INFINITY;
    for (const auto& [state, probability] : edge_->states) {
      if (differs(state, compared_)) sum = log_sum(sum, against_absent(state, variances));
    }
    return sum;
  }

 private:
  double against_absent(const State& state, std::span<const double> variances) const {
    const GroupSet ignored = all_of(count(slopes_)) & ~compared_;
    double odds =
        std::log(priors_->density / (1 - priors_->density)) + priors_->states.log_probability(state, ignored);
    for (const GroupSet term : state) {
      if ((term & compared_) == 0) continue;
      double sum = 0;
      double precision = 1e-300;
      for (GroupSet rest = term & compared_; rest != 0; rest &= rest - 1) {
        const int k = std::countr_zero(rest);
        if (!slopes_[k].known()) continue;
        sum += slopes_[k].value / variances[k];
        precision += 1 / variances[k];
      }
      const double t_squared = square(sum) / precision;
      odds += (t_squared - std::log(width_)) / 2 + moment_ * std::log((1 + t_squared) / (width_ + t_squared));
    }
    return odds;
  }

  const EdgePosterior* edge_;
  std::span<const Slope> slopes_;
  GroupSet compared_;
  const Priors* priors_;
  int moment_;
  double width_;
};

// Moves each variance from its classical value towards the sandwich as far as there is doubt: that of the
// whole study, or that of a sandwich far above what normal rows would give.
std::vector<double> doubted_variances(std::span<const Slope> slopes, double Slope::*sandwich,
                                      double Slope::*normal, double doubt) {
  for (const Slope& slope : slopes) {
    if (!slope.known()) continue;
    const double surprise = std::log(slope.*sandwich / slope.*normal) / std::sqrt(8 / (slope.dof + 10));
    const double strong = 1 - slope.classical / slope.*normal;  // r^2, which alone triples a null sandwich
    doubt = std::max(
        doubt,
        std::min(1.0, surprise - std::log1p(2 * std::max(0.0, strong)) / std::sqrt(8 / (slope.dof + 10)) -
                          knob("K_SUR", 2.5)));
  }
  std::vector<double> variances;
  for (const Slope& slope : slopes) {
    const double ratio = slope.known() ? std::max(1.0, slope.*sandwich / slope.classical) : 1;
    variances.push_back(slope.classical * std::pow(ratio, doubt));
  }
  return variances;
}

struct Tempered {
  int edge;
  double log_odds;                       // that it differs
  double alike_shared;                   // the share of an edge among what does not differ
  std::vector<StateProbability> states;  // as sampled
};

Tempered temper(const EdgePosterior& edge, std::span<const Slope> slopes, GroupSet compared,
                const LocalOdds& local, double doubt) {
  std::vector<double> classical;
  for (const Slope& slope : slopes) classical.push_back(slope.classical);
  const auto if_absent = doubted_variances(slopes, &Slope::if_absent, &Slope::normal_if_absent, doubt);
  const auto if_shared = doubted_variances(slopes, &Slope::if_shared, &Slope::normal_if_shared, doubt);
  // Each null is judged by its own variances, and a difference must beat both.
  const auto log_odds = [&](std::span<const double> absent, std::span<const double> shared) {
    return -log_sum(-local.differing_against_absent(absent),
                    local.shared_against_absent(shared) - local.differing_against_absent(shared));
  };
  const double plain = log_odds(classical, classical);
  const double robust = log_odds(if_absent, if_shared);

  const double differing = edge.p_differs(compared);
  const double shared = edge.probability_of([&](const State& state) { return !differs(state, compared); });
  const double alike = std::max({shared, 1 - differing, 1e-300});
  Tempered tempered{0, std::log(differing / alike), shared / alike, edge.states};
  const double drop = plain - robust;
  if (drop > 0) {
    tempered.log_odds =
        std::min(tempered.log_odds - drop * knob("K_DROP", 1),
                 robust + knob("K_SLACK", 2) + std::max(0.0, tempered.log_odds - robust) * std::exp(-drop));
    if (alike < 0.01) tempered.alike_shared = logistic(local.shared_against_absent(if_absent));
  }
  return tempered;
}

// Rebuilds an edge's states, with the odds of each class of differing states multiplied by its `change`.
void rebuild(EdgePosterior& edge, const Tempered& tempered, GroupSet compared, const StatePrior& prior,
             std::span<const double> change, int groups) {
  double sampled = 0;
  double differing = 1e-300;
  double shared = 0;
  edge.states = tempered.states;
  for (auto& [state, probability] : edge.states) {
    if (!differs(state, compared)) {
      shared += probability;
      continue;
    }
    sampled += probability;
    probability *= change[prior.class_of(state)];
    differing += probability;
  }
  const double log_odds = tempered.log_odds + std::log(differing / sampled);
  const double new_shared = logistic(-log_odds) * tempered.alike_shared;
  for (auto& [state, probability] : edge.states) {
    if (probability > 0)
      probability = differs(state, compared) ? probability / differing * logistic(log_odds)
                                             : probability / shared * new_shared;
  }
  if (shared == 0) edge.add({all_of(groups)}, new_shared);
}

// For each node, the chance of any incoming difference if the edges were independent.
std::vector<double> independent_unions(const Posterior& posterior, std::span<const GroupSet> compared) {
  std::vector<double> unions(posterior.nodes.size());
  for (int e = 0; e < count(posterior.edges); ++e) {
    const EdgePosterior& edge = posterior.edges[e];
    const double differing = edge.p_differs(compared[e]);
    unions[edge.child] += (1 - unions[edge.child]) * differing * edge.sampled_direction;
    unions[edge.parent] += (1 - unions[edge.parent]) * differing * (1 - edge.sampled_direction);
  }
  return unions;
}

}  // namespace

void temper_differences(Posterior& posterior, const Regressions& regressions,
                        std::span<const GroupSet> compared, const Study& study, int moment, bool learned,
                        Priors& priors) {
  const int groups = count(study.groups);
  if (groups == 1 || !study.has_rows || knob("K_OFF", 0)) return;
  const double doubt = study.groups.front().subjects.empty() ? study_doubt(regressions) : 1;
  const std::vector<double> unions_before = independent_unions(posterior, compared);

  std::vector<bool> relevant;
  for (const EdgePosterior& edge : posterior.edges) relevant.push_back(edge.p_edge() >= kLeastRelevant);
  std::vector<Tempered> edges;
  for (int e = 0; e < count(posterior.edges); ++e) {
    const EdgePosterior& edge = posterior.edges[e];
    if (!relevant[e] || edge.p_differs(compared[e]) == 0) continue;
    const LocalOdds local(edge, regressions.slopes[e], compared[e], priors, study.dof(), moment);
    edges.push_back(temper(edge, regressions.slopes[e], compared[e], local, doubt));
    edges.back().edge = e;
  }

  // False differences also taught the prior that differences are common. It may only fall here.
  const auto class_counts = [&] {
    std::vector<double> counts = priors.states.pseudocounts();
    for (int e = 0; e < count(posterior.edges); ++e) {
      if (compared[e] != all_of(groups) || !relevant[e]) continue;
      for (const auto& [state, probability] : posterior.edges[e].states)
        counts[priors.states.class_of(state)] += probability;
    }
    return counts;
  };
  const std::vector<double> counts_before = class_counts();
  std::vector<double> change(counts_before.size(), 1);
  constexpr int kRelearningSteps = 8;
  for (int step = 0;; ++step) {
    for (const Tempered& tempered : edges) {
      rebuild(posterior.edges[tempered.edge], tempered, compared[tempered.edge], priors.states, change,
              groups);
    }
    if (!learned || step == knob("K_STEPS", kRelearningSteps)) break;
    const std::vector<double> counts = class_counts();
    for (int c = 1; c < count(change); ++c)
      change[c] = counts[c] > 0 ? std::min(1.0, counts[c] / counts_before[c]) : 1;
  }
  priors.states.reweigh(change);

  const std::vector<double> unions = independent_unions(posterior, compared);
  for (int v = 0; v < count(unions); ++v) {
    if (unions_before[v] > 0)
      posterior.nodes[v].p_parents_differ *= std::min(1.0, unions[v] / unions_before[v]);
  }
}

}  // namespace deltadag
