#pragma once

#include <array>
#include <string>
#include <string_view>

#include "deltadag/fit/result.hpp"

namespace deltadag::report {

/// What this run did, for a paper. Numbers in brackets refer to `kReferences`.
std::string methods_paragraph(const Run& run);

inline constexpr std::array<std::string_view, 2> kReferences{
    "Artaria A. Objective Bayesian Analysis for Differential Gaussian Directed Acyclic Graphs. PhD thesis, "
    "Università degli Studi di Milano-Bicocca.",
    "Altomare D, Consonni G, La Rocca L (2013). Objective Bayesian search of Gaussian directed acyclic "
    "graphical models for ordered variables with non-local priors. Biometrics 69(2):478–487."};

}  // namespace deltadag::report
