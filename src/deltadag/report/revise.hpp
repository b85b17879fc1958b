#pragma once

#include <optional>
#include <string>

#include "deltadag/fit/result.hpp"

namespace deltadag {

/// What can change in a result without fitting again.
struct Revision {
  std::optional<double> fdr;  ///< Call the edges at this rate.
  bool no_values = false;     ///< Drop the data values behind the scatter plots.

  /// Checks it as `fit` does.
  void set_fdr(const std::string& word);
};

/// Throws InputError at a rate for a result whose method gives none.
void revise(Result& result, const Revision& revision);

}  // namespace deltadag
