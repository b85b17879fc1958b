#pragma once

#include <Eigen/Core>
#include <span>

#include "deltadag/base/matrix.hpp"

namespace deltadag {

inline Eigen::Map<Eigen::MatrixXd> as_eigen(Matrix& m) { return {m.data(), m.rows(), m.columns()}; }
inline Eigen::Map<const Eigen::MatrixXd> as_eigen(const Matrix& m) {
  return {m.data(), m.rows(), m.columns()};
}
inline Eigen::Map<Eigen::VectorXd> as_eigen(std::span<double> v) { return {v.data(), count(v)}; }
inline Eigen::Map<const Eigen::VectorXd> as_eigen(std::span<const double> v) { return {v.data(), count(v)}; }

}  // namespace deltadag
