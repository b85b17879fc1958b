#pragma once

#include <nanobind/nanobind.h>

#include "front/value.hpp"

namespace deltadag::python {

/// Takes None, bool, int, float, str, bytes, list, dict and the `Columns` of deltadag/_convert.py.
front::Value from_python(nanobind::handle object);

/// A table becomes a tuple of its names and its columns: arrays of numbers, or lists of text and NaN.
nanobind::object to_python(const front::Value& value);

nanobind::str text_to_python(std::string_view text);

}  // namespace deltadag::python
