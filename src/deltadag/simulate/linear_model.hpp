#pragma once

#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/base/workers.hpp"
#include "deltadag/graph/network.hpp"

namespace deltadag {

/// In each group, a node is its intercept, plus its parents times their slopes, plus normal noise.
struct LinearModel {
  Network network;    ///< With slopes. Every arc points from a lower number to a higher.
  Matrix intercepts;  ///< Nodes by groups.
  Matrix noise;       ///< Nodes by groups: standard deviations.
};

/// Nodes by groups: the standard deviations that the model implies.
Matrix standard_deviations(const LinearModel& model, Workers& workers);

/// A column a node, with the groups' rows one after another. Values are rounded to five digits below
/// their noise, which halves the size of a file.
std::vector<Numbers> draw_rows(const LinearModel& model, const std::vector<int>& rows, Random random,
                               Workers& workers);

}  // namespace deltadag
