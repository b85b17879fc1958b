#pragma once

#include <optional>
#include <span>
#include <vector>

#include "deltadag/graph/arc.hpp"

namespace deltadag {

/// How a graph joins a pair of nodes, seen from the lower number.
enum class Mark { forward, backward, undirected };

struct Adjacency {
  int low;
  int high;
  Mark mark = Mark::undirected;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 that this compares with.
  auto operator<=>(const Adjacency&) const = default;
};

/// A graph that may have undirected edges: sorted, with each pair once.
using MixedGraph = std::vector<Adjacency>;

/// The arcs, undirected unless `directed` says so. Two opposite arcs make an undirected edge.
MixedGraph mixed_graph(std::span<const Arc> arcs, const std::vector<bool>& directed);

MixedGraph skeleton(std::span<const Arc> arcs);
MixedGraph essential_graph(int nodes, std::span<const Arc> dag);

/// The skeleton, with the parents of each node joined.
MixedGraph moral_graph(int nodes, std::span<const Arc> dag);

/// The pairs that the graphs join differently, undirected. Their number is the structural Hamming distance.
MixedGraph disagreements(const MixedGraph& a, const MixedGraph& b);

/// The maximal cliques in an order with the running intersection property, or nothing where the graph
/// has a chordless cycle of four or more nodes. Marks are ignored.
std::optional<std::vector<std::vector<int>>> decompose(int nodes, const MixedGraph& graph);

/// Adds the arcs that join all parents of each node, which makes a perfect DAG. Arcs must point from lower
/// numbers to higher. Gives nothing where that takes more than `most` arcs in all.
std::optional<std::vector<Arc>> make_perfect(int nodes, std::span<const Arc> dag, int most);

}  // namespace deltadag
