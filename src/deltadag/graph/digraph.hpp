#pragma once

#include <span>
#include <vector>

#include "deltadag/base/matrix.hpp"
#include "deltadag/graph/arc.hpp"

namespace deltadag {

/// An arc seen from one of its ends.
struct Link {
  int node;  ///< The other end.
  int arc;   ///< Its place in the list that the graph was built from.
};

/// Distinct arcs, indexed by their ends.
class Digraph {
 public:
  Digraph(int nodes, std::span<const Arc> arcs);

  int size() const { return count(parents_.starts) - 1; }
  std::span<const Link> parents(int node) const { return parents_.of(node); }
  std::span<const Link> children(int node) const { return children_.of(node); }

  /// Parents before children. It lacks the nodes that are on a cycle or descend from one.
  std::vector<int> topological_order() const;

  /// The nodes of one directed cycle, in order; empty for a DAG.
  std::vector<int> find_cycle() const;

 private:
  struct Index {
    Index(int nodes, std::span<const Arc> arcs, int Arc::*own, int Arc::*other);

    std::span<const Link> of(int node) const {
      return {links.data() + starts[node], links.data() + starts[node + 1]};
    }

    std::vector<int> starts;
    std::vector<Link> links;
  };

  Index parents_;
  Index children_;
};

}  // namespace deltadag
