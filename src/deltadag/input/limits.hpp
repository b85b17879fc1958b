#pragma once

namespace deltadag {

/// Of one fit, after --variables and --top.
inline constexpr int kMaxVariables = 100'000;
/// Of one table as it is read.
inline constexpr int kMaxColumns = 2'000'000;
inline constexpr int kMaxRows = 100'000'000;
/// Numeric covariates and indicators of factor levels, together.
inline constexpr int kMaxCovariateColumns = 2'000;
/// Of a group, beyond one for each covariate column.
inline constexpr int kMinRows = 4;

}  // namespace deltadag
