#pragma once

#include "deltadag/base/workers.hpp"
#include "deltadag/data/study.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/published/moment_factor.hpp"

namespace deltadag {

/// The log Bayes factor of model `a` against model `b`, in a row for each variable whose parents differ:
/// variable, larger, tested, g0, g1, c, log_bf. Where neither has all the other's coefficients, each is
/// compared with the empty model.
Table compare_models(const Study& study, const Table& a, const Table& b, const FactorSettings& settings,
                     Workers& workers);

}  // namespace deltadag
