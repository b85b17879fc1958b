#pragma once

#include <span>
#include <string>
#include <vector>

#include "deltadag/base/matrix.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/graph/arc.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {

/// A directed graph a group, on named nodes.
struct Network {
  std::string source;  ///< How messages refer to it.
  Texts nodes;
  Texts groups;
  std::vector<Arc> arcs;      ///< Distinct; each is in some group.
  std::vector<State> states;  ///< An arc.
  Matrix slopes;              ///< Arcs by groups, 0 where absent. No columns where they are unknown.
  Matrix effects;             ///< Likewise: slope * sd(parent) / sd(child), within each group.

  bool has_slopes() const { return slopes.columns() > 0; }
  std::vector<Arc> arcs_in(int group) const;

  /// Parents first, along `these` arcs. Throws InputError, naming a cycle, where there is one.
  std::vector<int> causal_order(std::span<const Arc> these) const;

  /// Takes the spelling of `known` where a name differs from it only in case, and no node has it already.
  void spell_as(const Texts& known);

  /// Makes `names` the first nodes, in that order. The nodes that they lack follow.
  void number_as(const Texts& names);
};

/// Groups with equal slopes share a term; a slope of 0 is no edge.
State state_of_slopes(std::span<const double> slopes);

}  // namespace deltadag
