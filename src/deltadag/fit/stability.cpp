#include "deltadag/fit/stability.hpp"

#include <algorithm>
#include <cmath>

#include "deltadag/base/matrix.hpp"

namespace deltadag {
namespace {

double evidence_of_differences(const Replicate& replicate) {
  double sum = 0;
  for (const PairProbabilities& pair : replicate) sum -= std::log(std::max(1 - pair.p_differs, 1e-6));
  return sum;
}

double at_least(const std::vector<double>& sorted, double threshold) {
  return static_cast<double>(sorted.end() - std::lower_bound(sorted.begin(), sorted.end(), threshold));
}

}  // namespace

GlobalTest global_test(const std::map<int, Replicate>& permutations) {
  const double observed = evidence_of_differences(permutations.at(0));
  double as_large = 0;
  for (const auto& [number, replicate] : permutations)
    as_large += evidence_of_differences(replicate) >= observed;
  return {count(permutations) - 1, observed, as_large / count(permutations)};
}

Numbers permutation_fdr(std::span<const double> p_differs, const std::map<int, Replicate>& permutations) {
  std::vector<double> shuffled;
  for (const auto& [number, replicate] : permutations) {
    if (number == 0) continue;
    for (const PairProbabilities& pair : replicate) shuffled.push_back(pair.p_differs);
  }
  std::vector<double> found(p_differs.begin(), p_differs.end());
  std::sort(shuffled.begin(), shuffled.end());
  std::sort(found.begin(), found.end());

  // The true labels count as one more shuffle that gave one such difference, so that no rate is zero.
  std::vector<double> rates;
  double least = 1;
  for (const double threshold : found) {
    const double expected = (at_least(shuffled, threshold) + 1) / count(permutations);
    if (threshold >= kLeastReplicated) least = std::min(least, expected / at_least(found, threshold));
    rates.push_back(least);
  }
  Numbers fdr;
  for (const double p : p_differs)
    fdr.push_back(rates[std::lower_bound(found.begin(), found.end(), p) - found.begin()]);
  return fdr;
}

Numbers bootstrap_shares(std::span<const EdgePosterior* const> edges,
                         const std::map<int, Replicate>& resamples, double PairProbabilities::*probability) {
  std::map<std::pair<int, int>, double> times;
  for (const auto& [number, replicate] : resamples) {
    for (const PairProbabilities& pair : replicate) times[{pair.low, pair.high}] += pair.*probability >= 0.5;
  }
  Numbers shares;
  for (const EdgePosterior* edge : edges)
    shares.push_back(times[std::minmax(edge->parent, edge->child)] / count(resamples));
  return shares;
}

}  // namespace deltadag
