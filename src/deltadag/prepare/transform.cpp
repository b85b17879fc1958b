#include <cmath>

#include "deltadag/base/error.hpp"
#include "deltadag/prepare/normal_scores.hpp"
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
