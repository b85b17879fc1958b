#pragma once

#include <cpp11/sexp.hpp>

#include "front/value.hpp"

namespace deltadag::r {

/// Takes NULL, plain vectors, lists, matrices and data frames of numbers, text and factors, as the function
/// `plain` of R/convert.R leaves them.
front::Value from_r(SEXP object);

/// Missing numbers and text become NA.
cpp11::sexp to_r(const front::Value& value);

}  // namespace deltadag::r
