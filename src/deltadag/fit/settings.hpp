#pragma once

#include "deltadag/fit/options.hpp"
#include "deltadag/fit/setting.hpp"

namespace deltadag {

using Setting = SettingOf<FitOptions>;

template <>
const std::vector<Setting>& settings<FitOptions>();

/// Throws InputError at a value out of range, or at options that exclude each other.
void validate(const FitOptions& options);

}  // namespace deltadag
