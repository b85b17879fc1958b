#pragma once

#include <span>

#include "deltadag/base/matrix.hpp"

namespace deltadag {

/// Adds to out[i][j] the inner product of columns `left[i]` and j, for every j below `right`.
void add_cross_products(const Matrix& values, std::span<const int> left, int right,
                        std::span<double* const> out);

double dot(std::span<const double> a, std::span<const double> b);

/// y += factor * x.
void add_scaled(double factor, std::span<const double> x, std::span<double> y);

}  // namespace deltadag
