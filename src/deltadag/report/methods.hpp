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
    "Altomare D, Consonni G, La Rocca L (2014). Objective model selection for sparse Gaussian DAG models. "
    "Talk at the University of Warwick, on their article in Biometrics 69:478–487 (2013)."};

}  // namespace deltadag::report
