#include "deltadag/score/priors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "deltadag/base/distributions.hpp"
#include "deltadag/base/matrix.hpp"

namespace deltadag {
namespace {

// The states with `absent` groups left out and the rest in `terms` terms, at [absent * groups + terms - 1].
std::vector<double> class_sizes(int groups) {
  if (groups <= 2) return std::vector<double>(groups * groups, 1);
  Matrix partitions(groups + 1, groups + 1);
  partitions(0, 0) = 1;
  for (int n = 1; n <= groups; ++n) {
    for (int k = 1; k <= n; ++k) partitions(n, k) = k * partitions(n - 1, k) + partitions(n - 1, k - 1);
  }
  std::vector<double> sizes;
  double choices = 1;
  for (int absent = 0; absent < groups; ++absent) {
    for (int terms = 1; terms <= groups; ++terms)
      sizes.push_back(choices * partitions(groups - absent, terms));
    choices *= (groups - absent) / (absent + 1.0);
  }
  return sizes;
}

std::vector<double> normalised(std::vector<double> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace

StatePrior::StatePrior(int groups, double shared_count)
    : groups_(groups), sizes_(class_sizes(groups)), pseudocounts_{shared_count} {
  const auto differing =
      std::count_if(sizes_.begin() + 1, sizes_.end(), [](double size) { return size > 0; });
  for (int c = 1; c < count(sizes_); ++c) pseudocounts_.push_back(sizes_[c] > 0 ? 1.0 / differing : 0);
  set_weights(normalised(pseudocounts_));
}

StatePrior StatePrior::uniform(int groups) {
  StatePrior prior(groups);
  prior.set_weights(normalised(prior.sizes_));
  return prior;
}

double StatePrior::states() const { return std::accumulate(sizes_.begin(), sizes_.end(), 0.0); }

int StatePrior::class_of(const State& state) const {
  if (groups_ == 2 && state.size() == 1 && state[0] == only(1)) return 3;
  return (groups_ - std::popcount(groups_of(state))) * groups_ + count(state) - 1;
}

std::string StatePrior::name(int index) const {
  if (sizes_[index] == 0) return {};
  if (groups_ <= 2 || index == 0) return std::array{"shared", "changed", "only_first", "only_second"}[index];
  return fmt::format("slopes_{}_absent_{}", index % groups_ + 1, index / groups_);
}

void StatePrior::set_weights(std::vector<double> weights) {
  weights_ = std::move(weights);
  log_probabilities_.clear();
  for (int c = 0; c < classes(); ++c)
    log_probabilities_.push_back(std::log(weights_[c] / std::max(1.0, sizes_[c])));
}

void StatePrior::reweigh(std::span<const double> factors) {
  for (int c = 0; c < classes(); ++c) weights_[c] *= factors[c];
  set_weights(normalised(weights_));
}

double StatePrior::log_probability(const State& state, GroupSet free) const {
  const GroupSet compared = all_of(groups_) & ~free;
  const bool alike = free != 0 && (groups_of(state) & compared) != 0 && !differs(state, compared) &&
                     std::all_of(state.begin(), state.end(), [&](GroupSet term) {
                       return (term & compared) != 0 || std::has_single_bit(term);
                     });
  // A free group is absent, on its own or with the others, alike in probability.
  if (alike) return log_probabilities_[0] - std::popcount(free) * std::log(3.0);
  return log_probabilities_[class_of(state)];
}

void StatePrior::learn(std::span<const double> edges, int steps) {
  std::vector<double> weights = weights_;
  std::vector<double> change(classes());
  for (int step = 0; step < steps; ++step) {
    for (int c = 0; c < classes(); ++c) change[c] = sizes_[c] > 0 ? weights[c] / weights_[c] : 0;
    std::vector<double> counts = pseudocounts_;
    for (std::size_t at = 0; at < edges.size(); at += classes()) {
      const auto edge = edges.subspan(at, classes());
      const double present = std::accumulate(edge.begin(), edge.end(), 0.0);
      const double reweighted = std::inner_product(edge.begin(), edge.end(), change.begin(), 0.0);
      if (!(reweighted > 0)) continue;
      for (int c = 0; c < classes(); ++c) counts[c] += edge[c] * change[c] * present / reweighted;
    }
    weights = normalised(counts);
  }
  set_weights(weights);
}

double SlopeSizes::narrowing() const {
  constexpr double kMargin = 1.5;
  constexpr double kPriorSlopes = 0.25;
  return std::max(1.0, (slopes + kPriorSlopes) / (sum + kPriorSlopes) / kMargin);
}

void NoiseSpread::add(std::span<const double> log_precisions) {
  for (const double distance : log_precisions)
    squares_ += 4 * square(distance) / (3 + square(distance / scale_));
  contrasts_ += std::max(0, count(log_precisions) - 1);
}

double NoiseSpread::next_scale() const {
  // One made-up contrast keeps a few variables from claiming that noise never differs.
  constexpr double kPriorSquare = 0.1;
  return std::min(1.0, std::sqrt((squares_ + kPriorSquare) / (contrasts_ + 1)));
}

double fit_density(std::span<const ParentCount> nodes) {
  // The slope of the log posterior in log b, where b = (1 - rho) / rho and digamma(x) ~ log(x - 1/2).
  const auto slope = [&](double b) {
    double sum = (1 - b) / (1 + b);
    for (const ParentCount& node : nodes) {
      if (node.candidates == 0) continue;
      const double left = node.candidates - node.parents + b;
      sum += 1 - b / left - b * std::log((node.candidates + b + 0.5) / (left + 0.5));
    }
    return sum;
  };
  double low = -2;
  double high = 25;
  while (high - low > 1e-3) {
    const double middle = (low + high) / 2;
    (slope(std::exp(middle)) > 0 ? low : high) = middle;
  }
  return logistic(-low);
}

}  // namespace deltadag
