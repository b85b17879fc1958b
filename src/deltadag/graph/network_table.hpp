#pragma once

#include "deltadag/data/table.hpp"
#include "deltadag/graph/network.hpp"

namespace deltadag {

/// Reads `from,to`, with `slope_<group>`, `slope`, `state` or `group` where groups or slopes matter.
/// A row with one name only adds that node.
///
/// Given `groups`, the result has those. They are matched by name, states by position, and a table of
/// one graph holds for every group.
Network read_network(const Table& table, const Texts& groups = {});

/// `from,to,state,slope_<group>,effect_<group>`. One group has no `state`.
Table network_table(const Network& network);

}  // namespace deltadag
