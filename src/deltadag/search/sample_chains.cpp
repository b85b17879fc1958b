#include <algorithm>
#include <cmath>

#include "deltadag/search/pair_tally.hpp"
#include "deltadag/search/sampler.hpp"

namespace deltadag {
namespace {

constexpr int kWarmUpRounds = 10;
constexpr double kWarmUpShare = 0.2;
constexpr double kMostSweeps = 4000;
constexpr double kLeastSweeps = 400;

void relearn(const DagChain& chain, Priors& priors, int steps) {
  std::vector<double> classes;
  double edges = 0;
  for (const Node& node : chain.nodes()) edges += node.collect_classes(priors.states, classes);
  const double size = count(chain.nodes());
  priors.density = (edges + 1) / (size * (size - 1) / 2 + 2);
  priors.states.learn(classes, steps);
}

class ChainRun {
 public:
  ChainRun(const Gram& gram, const Knowledge& knowledge, const SamplerOptions& options,
           const FoundOrder& start, Random random, Workers& workers)
      : options_(&options),
        workers_(&workers),
        directions_(knowledge),
        priors_(options.priors.value_or(Priors{StatePrior(gram.groups()), 3.0 / (gram.size() + 6), true})),
        chain_(gram, knowledge, start, priors_, options.moment, random),
        budget_(options.effort * std::max(2.5e9, 1.5e6 * gram.size())) {}

  Estimate run() {
    warm_up();
    PairTally tally(chain_, directions_);
    for (int sweeps = 0;;) {
      for (int i = 0; i < tally.batch_length(); ++i) {
        sweep();
        if (++sweeps % 2 == 0) tally.count_directions();
      }
      tally.close_batch();
      if (progress_ >= 1) break;
      if (sweeps >= kLeastSweeps && tally.errors().largest <= options_->mc_error * std::sqrt(kChains)) break;
    }
    return summarise(tally);
  }

 private:
  void sweep() {
    chain_.sweep();
    const double reached = std::max(chain_.work() / budget_, ++sweeps_ / (options_->effort * kMostSweeps));
    workers_->advance(0.9 * (std::min(reached, 1.0) - std::min(progress_, 1.0)));
    progress_ = reached;
  }

  // The priors are learned by Monte Carlo EM, in rounds that lengthen as they settle.
  void warm_up() {
    for (int round = 1; round <= kWarmUpRounds; ++round) {
      if (round == 2 || round == 5 || round == 7) chain_.widen();
      if (round == 4 || round == 6 || round == 8) chain_.focus();
      chain_.restart_tallies();
      const double until = kWarmUpShare * round * (round + 1) / (kWarmUpRounds * (kWarmUpRounds + 1));
      do {
        for (int i = 0; i < (round < 4 ? 1 : NodeMoves::kDeepPeriod); ++i) sweep();
      } while (progress_ < until);
      if (options_->priors) continue;
      relearn(chain_, priors_, round < 3 ? 1 : 5);
      chain_.set_priors(priors_);
    }
    chain_.focus();
  }

  Estimate summarise(const PairTally& tally) const {
    Estimate estimate;
    estimate.edges = tally.edges(options_->least_probability);
    for (const Node& node : chain_.nodes()) node.report(estimate);
    estimate.errors = tally.errors();
    estimate.density = priors_.density;
    estimate.state_weights = priors_.states.weights();
    return estimate;
  }

  const SamplerOptions* options_;
  Workers* workers_;
  Directions directions_;
  Priors priors_;
  DagChain chain_;
  double budget_;
  double sweeps_ = 0;
  double progress_ = 0;
};

}  // namespace

std::vector<Estimate> sample_chains(const Gram& gram, const Knowledge& knowledge,
                                    const SamplerOptions& options, std::span<const int> chains,
                                    Workers& workers) {
  constexpr double kKicks = 4;
  const OrderSearch search(gram, knowledge, workers);
  std::vector<Estimate> estimates(chains.size());
  workers.for_each("Sampling orders", count(chains), [&](int i) {
    Random random = Random(options.seed).stream("chain").stream(chains[i]);
    const FoundOrder start = search.run(random, kKicks * options.effort, workers);
    estimates[i] = ChainRun(gram, knowledge, options, start, random, workers).run();
  });
  return estimates;
}

}  // namespace deltadag
