#pragma once

#include <map>
#include <utility>
#include <vector>

#include "deltadag/data/table.hpp"
#include "deltadag/graph/network.hpp"

namespace deltadag {

/// What an estimate or a truth says about a pair of variables. A graph says 0 or 1.
struct PairScore {
  Numbers in_group;
  std::vector<Arc> arcs;  ///< A group: the direction.
  double edge = 0;
  double in_all = 0;
  double differs = 0;
  double changed = 0;
  double called_edge = 0;
  double called_differs = 0;
  double effect_gap = 0;  ///< The range of the standardised effects.
};

/// By the pair's two node numbers, the lower first.
using PairScores = std::map<std::pair<int, int>, PairScore>;

PairScores scores_of_graph(const Network& network);

/// The groups of a table's `p_in_<group>` columns.
Texts groups_of_edge_table(const Table& edges);

/// Of a table like edges.csv, where only `from`, `to` and `p_edge` are needed. New names are added to
/// `nodes`. A pair that is listed both ways round keeps its more probable row.
PairScores scores_of_edge_table(const Table& edges, const Texts& groups, Texts& nodes);

}  // namespace deltadag
