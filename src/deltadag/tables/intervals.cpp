#include "deltadag/tables/intervals.hpp"

#include <unordered_map>

#include "deltadag/base/distributions.hpp"
#include "deltadag/tables/rounding.hpp"

namespace deltadag {

Measure operator-(const Measure& a, const Measure& b) {
  const double variance = a.variance + b.variance;
  return {a.value - b.value, variance,
          1 / (square(a.variance / variance) / a.dof + square(b.variance / variance) / b.dof)};
}

// Few rows understate the kurtosis, so a normal one is the least assumed.
Measure log_variance_of(const Noise& noise) {
  return {std::log(noise.variance), (std::max(3.0, noise.kurtosis) - 1) / noise.dof, noise.dof};
}

void add_intervals(Table& table, const std::string& name, const std::vector<Measure>& measures, bool logs) {
  // Quantiles are slow, so degrees of freedom are rounded down to whole numbers and remembered.
  std::unordered_map<int, double> quantiles;
  const auto margin = [&](const Measure& measure) -> double {
    if (!(measure.variance > 0 && measure.dof > 0)) return NAN;
    const auto [entry, is_new] =
        quantiles.try_emplace(static_cast<int>(std::max(1.0, std::min(measure.dof + 1e-6, 1e4))));
    if (is_new) entry->second = student_quantile(0.975, entry->first);
    return entry->second * std::sqrt(measure.variance);
  };
  const auto shown = [&](double value) { return rounded(logs ? std::exp(value) : value); };
  Numbers values;
  Numbers lows;
  Numbers highs;
  for (const Measure& measure : measures) {
    const double half_width = margin(measure);
    values.push_back(shown(measure.value));
    lows.push_back(shown(measure.value - half_width));
    highs.push_back(shown(measure.value + half_width));
  }
  table.add(name, std::move(values));
  table.add(name + "_low", std::move(lows));
  table.add(name + "_high", std::move(highs));
}

}  // namespace deltadag
