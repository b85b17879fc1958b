#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "deltadag/base/distributions.hpp"
#include "deltadag/prepare/steps.hpp"

namespace deltadag {
namespace {

struct Shape {
  double rows = 0;
  double zeros = 0;
  double least = INFINITY;
  double third = 0;  // sums of powers of the values standardised within their group
  double fourth = 0;

  // Each limit is at least four standard errors from a normal sample's value.
  bool heavy() const { return fourth / rows - 3 > std::max(2.0, 4 * std::sqrt(24 / rows)); }
  bool skewed() const { return third / rows > std::max(1.0, 4 * std::sqrt(6 / rows)); }
  bool zero_inflated() const { return zeros > 0.25 * rows; }

  void add(std::span<const double> column) {
    constexpr int kEnoughRows = 5000;
    std::vector<double> values;
    for (int row = 0; row < count(column); row += 1 + count(column) / kEnoughRows) {
      if (!std::isnan(column[row])) values.push_back(column[row]);
    }
    double mean = 0;
    for (const double value : values) {
      mean += value;
      zeros += value == 0;
      least = std::min(least, value);
    }
    mean /= count(values);
    rows += count(values);
    double variance = 0;
    for (const double value : values) variance += square(value - mean);
    if (!(variance > 0)) return;
    const double inverse_sd = std::sqrt(count(values) / variance);
    for (const double value : values) {
      const double z = (value - mean) * inverse_sd;
      third += z * z * z;
      fourth += square(z * z);
    }
  }
};

}  // namespace

void describe_shape(Dataset& data, Transform transform) {
  std::vector<std::string> heavy;
  std::vector<std::string> zeros;
  int skewed = 0;
  double least = INFINITY;
  for (int variable = 0; variable < count(data.variables); ++variable) {
    Shape shape;
    for (const GroupData& group : data.groups) shape.add(group.values.column(variable));
    least = std::min(least, shape.least);
    if (shape.zero_inflated()) {
      zeros.push_back(data.variables[variable]);
    } else if (shape.heavy() || shape.skewed()) {
      heavy.push_back(data.variables[variable]);
      skewed += shape.skewed();
    }
  }

  const int variables = count(data.variables);
  const char* remedy = "Calls and intervals allow for that; directions do not.";
  if (!zeros.empty()) {
    data.notes.push_back({"zeros",
                          fmt::format("Over a quarter of the values are zero in {} of {} variables ({}). {}",
                                      zeros.size(), variables, name_some(zeros), remedy),
                          zeros});
  }
  if (heavy.empty()) return;
  std::string message = fmt::format("There are heavy tails or a strong skew in {} of {} variables ({}). {}",
                                    heavy.size(), variables, name_some(heavy), remedy);
  if (transform == Transform::none && 5 * count(heavy) >= variables) {
    const bool logs_help = least >= 0 && 2 * skewed > count(heavy);
    const char* logs = least > 0 ? "log" : "log1p";
    message += fmt::format(" With --transform {} the fit may find more.", logs_help ? logs : "normal-scores");
  }
  data.notes.push_back({"heavy_tails", message, heavy});
}

}  // namespace deltadag
