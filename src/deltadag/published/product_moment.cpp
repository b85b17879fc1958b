#include "deltadag/published/product_moment.hpp"

#include <cmath>

#include "deltadag/base/matrix.hpp"

namespace deltadag {

bool ProductMoment::is_feasible(int h, int d) {
  constexpr double kMostEntries = 1 << 25;
  constexpr double kHighestDegree = 500;
  const double degree = static_cast<double>(h) * d;
  return degree <= kHighestDegree && std::pow(2.0 * h + 1, d) * (degree + 1) <= kMostEntries;
}

double ProductMoment::log_mean(int h, std::span<const double> centre, std::span<const double> spread,
                               double dof) {
  const int d = count(centre);
  if (h == 0 || d == 0) return 0;

  // Measure each coordinate in units near the 2h-th root of its moment, so that nothing overflows.
  const double typical_precision = dof - h * d;
  units_.resize(d);
  mean_.resize(d);
  covariance_.resize(spread.size());
  double volume = 1;
  for (int i = 0; i < d; ++i) {
    units_[i] = std::sqrt(centre[i] * centre[i] + h * spread[i * d + i] / typical_precision);
    mean_[i] = centre[i] / units_[i];
    volume *= units_[i];
  }
  for (int i = 0; i < d; ++i) {
    for (int j = 0; j < d; ++j) {
      covariance_[i * d + j] = spread[i * d + j] / (typical_precision * units_[i] * units_[j]);
    }
  }

  // E[chi^(-2i)] is the product of 1 / (dof - 2j) over j = 1..i.
  const auto coefficients = normal_moment(h);
  double sum = 0;
  for (int i = h * d; i > 0; --i) sum = (sum + coefficients[i]) * typical_precision / (dof - 2 * i);
  return std::log(sum + coefficients[0]) + 2 * h * std::log(volume);
}

/// Stein's identity: M(k + e_i) = mean_i M(k) + s * sum over j of k_j covariance_ij M(k - e_j).
std::span<const double> ProductMoment::normal_moment(int h) {
  const int d = count(mean_);
  const int width = h * d + 1;
  strides_.resize(d);
  int size = width;
  for (int& stride : strides_) {
    stride = size;
    size *= 2 * h + 1;
  }
  table_.assign(size, 0);
  table_[0] = 1;
  powers_.assign(d, 0);

  int total_power = 0;
  for (int cell = width; cell < size; cell += width) {
    int i = 0;
    for (; powers_[i] == 2 * h; ++i) {
      powers_[i] = 0;
      total_power -= 2 * h;
    }
    // Here powers_ is k, and the cell is k + e_i.
    double* moment = &table_[cell];
    const double* lower = moment - strides_[i];
    const int degree = (total_power + 1) / 2;
    for (int t = 0; t <= degree; ++t) moment[t] = mean_[i] * lower[t];
    for (int j = i; j < d; ++j) {
      if (powers_[j] == 0) continue;
      const double weight = powers_[j] * covariance_[i * d + j];
      const double* lowest = lower - strides_[j];
      for (int t = 0; t < degree; ++t) moment[t + 1] += weight * lowest[t];
    }
    ++powers_[i];
    ++total_power;
  }
  return std::span(table_).last(width);
}

}  // namespace deltadag
