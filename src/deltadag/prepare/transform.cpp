#include <algorithm>
#include <cmath>
#include <numeric>

#include "deltadag/base/distributions.hpp"
#include "deltadag/base/error.hpp"
#include "deltadag/prepare/steps.hpp"

namespace deltadag {
namespace {

void take_logs(Dataset& data, int variable, bool plus_one) {
  for (GroupData& group : data.groups) {
    for (int row = 0; row < group.rows; ++row) {
      double& value = group.values(row, variable);
      if (value <= (plus_one ? -1 : 0)) {
        throw InputError(
            "cannot take the logarithm of {} in variable '{}' ({} of group '{}'): use the {} transform",
            value, data.variables[variable],
            group.samples.empty() ? fmt::format("row {}", row + 1) : "sample " + group.samples[row],
            group.name, value == 0 ? "log1p" : "normal-scores");
      }
      value = plus_one ? std::log1p(value) : std::log(value);
    }
  }
}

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

// The shape comes from the pooled values with each group's median taken out, so that a shift between the
// groups cannot bend a slope. The groups' levels come from the pooled values as they are.
void take_normal_scores(Dataset& data, int variable) {
  std::vector<double*> cells;
  std::vector<double> plain;
  std::vector<double> centred;
  std::vector<int> ends;
  for (GroupData& group : data.groups) {
    const int first = count(plain);
    for (double& value : group.values.column(variable)) {
      if (std::isnan(value)) continue;
      cells.push_back(&value);
      plain.push_back(value);
    }
    ends.push_back(count(plain));
    std::vector<double> own(plain.begin() + first, plain.end());
    std::nth_element(own.begin(), own.begin() + count(own) / 2, own.end());
    for (int i = first; i < count(plain); ++i) centred.push_back(plain[i] - own[own.size() / 2]);
  }
  const std::vector<double> level = normal_scores(plain);
  const std::vector<double> shape = normal_scores(centred);
  int first = 0;
  for (const int end : ends) {
    double shift = 0;
    for (int i = first; i < end; ++i) shift += (level[i] - shape[i]) / (end - first);
    for (; first < end; ++first) *cells[first] = shape[first] + shift;
  }
}

}  // namespace

void apply_transform(Dataset& data, Transform transform, Workers& workers) {
  if (transform == Transform::none) return;
  const bool scores = transform == Transform::normal_scores;
  workers.for_each("Transforming", count(data.variables), [&](int variable) {
    if (scores) {
      take_normal_scores(data, variable);
    } else {
      take_logs(data, variable, transform == Transform::log1p);
    }
  });
  const char* logs = transform == Transform::log ? "log(x)" : "log(1 + x)";
  data.notes.push_back({"transform",
                        fmt::format("Values were replaced by {}; slopes and means are on that scale.",
                                    scores ? "their normal scores" : logs),
                        {}});
}

}  // namespace deltadag
