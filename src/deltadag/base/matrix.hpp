#pragma once

#include <cstddef>
#include <span>

#include "deltadag/base/aligned.hpp"

namespace deltadag {

/// Column-major storage. It keeps Eigen out of the headers; `as_eigen` lends the algebra.
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int columns, double fill = 0)
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * columns, fill) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  double* data() { return values_.data(); }
  const double* data() const { return values_.data(); }
  double& operator()(int row, int column) { return values_[offset(column) + row]; }
  double operator()(int row, int column) const { return values_[offset(column) + row]; }
  std::span<double> column(int column) { return {data() + offset(column), offset(1)}; }
  std::span<const double> column(int column) const { return {data() + offset(column), offset(1)}; }

  void keep_columns(int first_columns) { values_.resize(offset(columns_ = first_columns)); }

  bool operator==(const Matrix&) const = default;

 private:
  std::size_t offset(int column) const { return static_cast<std::size_t>(column) * rows_; }

  int rows_ = 0;
  int columns_ = 0;
  AlignedNumbers values_;
};

/// The size of a container as the `int` that indexes variables, rows and groups.
template <class Container>
int count(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace deltadag
