#include "deltadag/prepare/normal_scores.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "deltadag/base/distributions.hpp"
#include "deltadag/score/products.hpp"

namespace deltadag {
namespace {

// Ties share the score of their middle rank.
std::vector<double> normal_scores(const std::vector<double>& values) {
  std::vector<int> ranked(values.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::sort(ranked.begin(), ranked.end(), [&](int a, int b) { return values[a] < values[b]; });
  std::vector<double> scores(values.size());
  for (int first = 0, last = 0; first < count(ranked); first = last) {
    while (last < count(ranked) && values[ranked[last]] == values[ranked[first]]) ++last;
    const double score = normal_quantile((first + last) / (2.0 * count(ranked)));
    for (int i = first; i < last; ++i) scores[ranked[i]] = score;
  }
  return scores;
}

// One group among the pooled values.
struct Component {
  int begin;
  int end;
  double sd = 1;
};

// Turns a standard normal's quantiles into those of a mixture of centred normals.
class MixtureQuantiles {
 public:
  explicit MixtureQuantiles(std::span<const Component> components) {
    const double widest = std::ranges::max(components, {}, &Component::sd).sd;
    for (int i = 0; i < kKnots; ++i) {
      values_[i] = 7 * widest * square(i / (kKnots - 1.0));
      double tail = 0;
      for (const auto& [begin, end, sd] : components)
        tail += (end - begin) * std::erfc(values_[i] / sd / std::numbers::sqrt2) / 2;
      scores_[i] = -normal_quantile(tail / components.back().end);
    }
  }

  double operator()(double score) const {
    const double size = std::abs(score);
    const auto high = std::upper_bound(scores_.begin() + 1, scores_.end() - 1, size) - scores_.begin();
    const double along = (size - scores_[high - 1]) / (scores_[high] - scores_[high - 1]);
    return std::copysign(std::lerp(values_[high - 1], values_[high], along), score);
  }

 private:
  static constexpr int kKnots = 32;

  std::array<double, kKnots> values_{};
  std::array<double, kKnots> scores_{};
};

// Groups of unequal spread do not pool into a normal, and forcing them to would bend their slopes apart.
std::vector<double> allow_for_spreads(const std::vector<double>& scores, std::vector<Component> components) {
  constexpr int kMostSteps = 50;
  constexpr double kLeastSd = 0.05;
  std::vector<double> values = scores;
  for (int step = 0; step < kMostSteps; ++step) {
    const double pooled = dot(values, values) / count(values);
    double change = 0;
    for (auto& [begin, end, sd] : components) {
      const auto own = std::span(values).subspan(begin, end - begin);
      const double next = std::max(kLeastSd, std::sqrt(dot(own, own) / count(own) / pooled));
      change = std::max(change, std::abs(next / std::exchange(sd, next) - 1));
    }
    if (change < 0.002 || pooled == 0) break;
    std::ranges::transform(scores, values.begin(), MixtureQuantiles(components));
  }
  return values;
}

}  // namespace

// The shape comes from the pooled values with each group's median taken out, so that a shift between the
// groups cannot bend a slope. The groups' levels come from the pooled values as they are.
void take_normal_scores(Dataset& data, int variable) {
  std::vector<double*> cells;
  std::vector<double> plain;
  std::vector<double> centred;
  std::vector<Component> components;
  for (GroupData& group : data.groups) {
    const int first = count(plain);
    for (double& value : group.values.column(variable)) {
      if (std::isnan(value)) continue;
      cells.push_back(&value);
      plain.push_back(value);
    }
    if (count(plain) == first) continue;
    components.push_back({first, count(plain)});
    std::vector<double> own(plain.begin() + first, plain.end());
    std::nth_element(own.begin(), own.begin() + count(own) / 2, own.end());
    for (int i = first; i < count(plain); ++i) centred.push_back(plain[i] - own[own.size() / 2]);
  }
  const std::vector<double> level = normal_scores(plain);
  const std::vector<double> shape = allow_for_spreads(normal_scores(centred), components);
  for (const auto& [first, end, sd] : components) {
    double shift = 0;
    for (int i = first; i < end; ++i) shift += (level[i] - shape[i]) / (end - first);
    for (int i = first; i < end; ++i) *cells[i] = shape[i] + shift;
  }
}

}  // namespace deltadag
