#pragma once

#include <optional>
#include <string>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/note.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/fit/setting.hpp"

namespace deltadag {

/// Every default of `compare`, for all three fronts.
struct CompareOptions {
  FitOptions data;  ///< How to choose and prepare the data: only the settings of the section "Data" count.
  int moment = 1;
  std::optional<double> g0;  ///< The fractions of the groups' likelihoods that make the prior proper.
  std::optional<double> g1;
  std::optional<double> c;  ///< The second group's noise precision over the first's.
};

/// Those of `data` are fit's.
template <>
const std::vector<SettingOf<CompareOptions>>& settings<CompareOptions>();

struct Comparison {
  double log_bf = 0;  ///< Of the first model against the second.
  Table nodes;        ///< Its terms; docs/published.md describes the columns.
  std::string summary;
  Notes notes;
};

/// The exact moment fractional Bayes factor of two graph tables. Throws InputError or Interrupted.
Comparison compare(FitInput input, const Table& a, const Table& b, const CompareOptions& options,
                   const Host& host = {});

}  // namespace deltadag
