#pragma once

#include <vector>

#include "deltadag/data/study.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/published/edge_state.hpp"

namespace deltadag {

struct GivenParent {
  int parent;
  EdgeState state;
};

/// The parents of each variable of a study.
using GivenModel = std::vector<std::vector<GivenParent>>;

/// Reads a model of one or two groups from a graph table. Throws InputError where it has a cycle, or an
/// edge at a variable that the study lacks.
GivenModel read_model(const Table& table, const Study& study);

}  // namespace deltadag
