#pragma once

#include <string>
#include <string_view>

#include "deltadag/data/table.hpp"

namespace deltadag {

// Other programs' graphs as tables `from,to`, in which a row with one name is a node.

/// Square, with or without a first column of names, and without a column "from".
bool is_adjacency_matrix(const Table& table);

/// An entry other than 0 is an edge from its row to its column; unless all are 1, they are slopes.
Table adjacency_as_edges(const Table& matrix);

bool is_tetrad_graph(std::string_view text);

/// Throws InputError at an edge that is not directed.
Table tetrad_as_edges(std::string_view text, const std::string& source);

}  // namespace deltadag
