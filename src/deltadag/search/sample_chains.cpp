#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "deltadag/search/pair_tally.hpp"
#include "deltadag/search/sampler.hpp"

namespace deltadag {
namespace {

constexpr int kWarmUpRounds = 10;
constexpr double kWarmUpShare = 0.3;
// With many rows a chain cannot leave a poor optimum, so it starts as if there were this few.
constexpr double kFirstDof = 120;
constexpr double kRoundsOfCooling = 5;

// A chain stays near some optima, so for the same work many short chains agree better than a few long ones.
double usual_chains(int variables) { return std::clamp(6000.0 / variables, 4.0, 64.0); }

double usual_sweeps(int variables) {
  return variables < 1000 ? std::clamp(15000.0 / variables, 300.0, 1500.0) : std::max(3e5 / variables, 130.0);
}

// More effort goes to both the number of chains and their length; less takes chains away first.
double relative_length(int variables, double effort) {
  return effort * usual_chains(variables) /
         std::max(2.0, usual_chains(variables) * std::min(effort, std::sqrt(effort)));
}

void relearn(const DagChain& chain, Priors& priors, int steps) {
  std::vector<double> classes;
  double edges = 0;
  SlopeSizes sizes;
  NoiseSpread spread(priors.noise_scale);
  for (const Node& node : chain.nodes()) {
    edges += node.collect_classes(priors.states, classes);
    node.collect_slopes(sizes);
    node.collect_noise(spread);
  }
  // Reversing an edge can trade a change in its slope for changes in the noise of both ends. How common
  // those are elsewhere decides between the two.
  priors.noise_scale = spread.next_scale();
  priors.narrowing = sizes.narrowing();
  const double size = count(chain.nodes());
  // A Beta(1, 9) prior: among a few variables, a denser one would shield even a clear collider.
  priors.density = (edges + 1) / (size * (size - 1) / 2 + 10);
  priors.states.learn(classes, steps);
}

class ChainRun {
 public:
  ChainRun(const Gram& gram, const Knowledge& knowledge, const SamplerOptions& options,
           const FoundOrder& start, Random random, Workers& workers)
      : options_(&options),
        workers_(&workers),
        directions_(knowledge),
        priors_(options.priors.value_or(starting_priors(gram.groups(), knowledge))),
        chain_(gram, knowledge, start, priors_, options.moment, random) {
    const double length = relative_length(gram.size(), options.effort);
    double dof = 0;
    for (int k = 0; k < gram.groups(); ++k) dof += gram.dof(k);
    first_share_ = std::min(1.0, kFirstDof / dof);
    most_work_ = length * std::max(1e8, 1e6 * gram.size());
    most_sweeps_ = length * usual_sweeps(gram.size());
  }

  Estimate run() {
    warm_up();
    PairTally tally(chain_, directions_);
    do {
      for (int i = 0; i < NodeMoves::kDeepPeriod; ++i) {
        sweep();
        if (i % 2 == 1) tally.count_directions();
      }
    } while (progress_ < 1);

    Estimate estimate;
    estimate.edges = tally.edges(options_->least_probability);
    for (const Node& node : chain_.nodes()) node.report(estimate);
    estimate.density = priors_.density;
    estimate.narrowing = priors_.narrowing;
    estimate.noise_scale = priors_.noise_scale;
    estimate.state_weights = priors_.states.weights();
    return estimate;
  }

 private:
  void sweep() {
    chain_.sweep();
    const double reached = std::max(chain_.work() / most_work_, ++sweeps_ / most_sweeps_);
    workers_->advance(0.9 * (std::min(reached, 1.0) - std::min(progress_, 1.0)));
    progress_ = reached;
  }

  // The priors are learned by Monte Carlo EM, in rounds that lengthen as they settle.
  void warm_up() {
    for (int round = 1; round <= kWarmUpRounds; ++round) {
      if (round == 6 || round == 9) chain_.widen(*workers_);
      if (round == 4 || round == 6 || round == 8) chain_.focus();
      chain_.restart_tallies();
      chain_.temper(
          std::pow(first_share_, std::clamp((kWarmUpRounds - 1 - round) / kRoundsOfCooling, 0.0, 1.0)));
      const double until = kWarmUpShare * round * (round + 1) / (kWarmUpRounds * (kWarmUpRounds + 1));
      do {
        for (int i = 0; i < (round < 4 ? 1 : NodeMoves::kDeepPeriod); ++i) sweep();
      } while (progress_ < until);
      if (options_->priors) continue;
      relearn(chain_, priors_, round < 3 ? 1 : 5);
      chain_.set_priors(priors_);
    }
    chain_.focus();
    // However long that took, the rest of the work is left for the tally.
    most_work_ = std::max(most_work_, chain_.work() + (1 - kWarmUpShare) * most_work_);
    most_sweeps_ = std::max(most_sweeps_, sweeps_ + (1 - kWarmUpShare) * most_sweeps_);
  }

  const SamplerOptions* options_;
  Workers* workers_;
  Directions directions_;
  Priors priors_;
  DagChain chain_;
  double first_share_;
  double most_work_;
  double most_sweeps_;
  double sweeps_ = 0;
  double progress_ = 0;
};

}  // namespace

int most_chains(int variables, double effort) {
  const double chains = effort * usual_chains(variables) / relative_length(variables, effort);
  return 2 * static_cast<int>(std::lround(chains / 2));
}

std::vector<Estimate> sample_chains(const Gram& gram, const Knowledge& knowledge,
                                    const SamplerOptions& options, std::span<const int> chains,
                                    const Enough& enough, Workers& workers) {
  const double kicks = 0.5 * relative_length(gram.size(), options.effort);
  const OrderSearch search(gram, knowledge, workers);
  std::vector<Estimate> estimates;
  do {
    const int done = count(estimates);
    estimates.resize(std::min(count(chains), std::max(kFirstWave, 2 * done)));
    const std::string stage = fmt::format("Chains {} to {}", done + 1, estimates.size());
    workers.for_each(stage, count(estimates) - done, [&](int i) {
      Random random = Random(options.seed).stream("chain").stream(chains[done + i]);
      const FoundOrder start = search.run(random, kicks, workers);
      estimates[done + i] = ChainRun(gram, knowledge, options, start, random, workers).run();
    });
  } while (estimates.size() < chains.size() && !enough(estimates));
  return estimates;
}

}  // namespace deltadag
