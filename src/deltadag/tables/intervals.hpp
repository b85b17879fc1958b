#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "deltadag/data/table.hpp"
#include "deltadag/posterior/slopes.hpp"

namespace deltadag {

/// An estimate with a t distribution. NaN where the data give none.
struct Measure {
  double value = NAN;
  double variance = NAN;
  double dof = 1;

  Measure scaled(double factor) const { return {value * factor, variance * factor * factor, dof}; }
};

/// Of independent estimates, with Welch's degrees of freedom.
Measure operator-(const Measure& a, const Measure& b);

Measure log_variance_of(const Noise& noise);

/// Adds `name`, `name_low` and `name_high`: each value with its 95% interval, or the exponentials of those.
void add_intervals(Table& table, const std::string& name, const std::vector<Measure>& measures,
                   bool logs = false);

}  // namespace deltadag
