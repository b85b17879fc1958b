#pragma once

#include "deltadag/fit/options.hpp"
#include "front/arguments.hpp"

namespace deltadag::front {

/// Takes `data`, `samples`, `variables` and the settings of `options`: all, or those of one section.
///
/// `data` is a frame, or a list or record with one a group. In place of names, `group`, `subject` and
/// `covariates` may be frames with a row a sample; names are also sought in `annotations`, which is such
/// a frame. The levels of a factor give the order of the groups.
FitInput take_data(Arguments& arguments, FitOptions& options, std::string_view section = {});

/// The names of the measured columns, or rows, of the first table.
Texts variables_in(const FitInput& input, const FitOptions& options);

}  // namespace deltadag::front
