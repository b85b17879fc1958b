#include "deltadag/graph/essential.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "deltadag/graph/digraph.hpp"

namespace deltadag {
namespace {

/// Whether an arc is compelled depends only on arcs into its child and into earlier nodes, so each
/// stage is one pass in topological order.
class Orientation {
 public:
  Orientation(int nodes, std::span<const Arc> arcs)
      : arcs_(arcs), graph_(nodes, arcs), order_(graph_.topological_order()), compelled_(arcs.size()) {
    if (count(order_) != nodes) throw std::invalid_argument("compelled_edges needs an acyclic graph");
  }

  /// The closure of the v-structures under Meek's rules 1-3, by Chickering's (1995) algorithm.
  void follow_structure() {
    std::vector<int> place(order_.size());
    for (int i = 0; i < count(order_); ++i) place[order_[i]] = i;
    last_arc_.assign(order_.size(), kNone);
    for (const int child : order_) {
      const auto parents = graph_.parents(child);
      if (parents.empty()) continue;
      mark_parents(child);
      const Link last = *std::max_element(parents.begin(), parents.end(),
                                          [&](Link a, Link b) { return place[a.node] < place[b.node]; });
      if (inherit_from(last.node, child)) continue;
      for (const Link parent : parents) compelled_[parent.arc] = true;
    }
  }

  /// Meek's rules 1, 2 and 4. Rule 3 needs a v-structure, and knowledge adds none.
  void follow_knowledge(const std::vector<bool>& known) {
    outsider_of_.assign(order_.size(), kNone);
    for (const int child : order_) {
      const auto parents = graph_.parents(child);
      if (std::all_of(parents.begin(), parents.end(), [&](Link p) { return compelled_[p.arc]; })) continue;
      mark_parents(child);
      for (const Link parent : parents) {
        if (known[parent.arc]) compelled_[parent.arc] = true;
      }
      avoid_new_colliders(child);
      avoid_cycles(child);
    }
  }

  std::vector<bool> take() { return std::move(compelled_); }

 private:
  static constexpr int kNone = -1;

  void mark_parents(int child) {
    for (const Link parent : graph_.parents(child)) last_arc_[parent.node] = parent.arc;
  }

  /// The arc node -> child, or kNone. The child's parents must be marked.
  int arc_into(int child, int node) const {
    const int arc = last_arc_[node];
    return arc != kNone && arcs_[arc].child == child ? arc : kNone;
  }

  /// Copies the compelled arcs of the child's last parent. False where every arc is compelled instead.
  bool inherit_from(int last, int child) {
    int in_common = 0;
    for (const Link above : graph_.parents(last)) {
      const int arc = arc_into(child, above.node);
      if (arc == kNone) {
        if (compelled_[above.arc]) return false;
        continue;
      }
      ++in_common;
      compelled_[arc] = compelled_[above.arc];
    }
    return in_common == count(graph_.parents(child)) - 1;
  }

  /// Rules 1 and 4. An outsider points into a parent but is not adjacent to the child: reversing the arc
  /// from any neighbour of an outsider would make a new collider.
  void avoid_new_colliders(int child) {
    for (const Link parent : graph_.parents(child)) {
      for (const Link above : graph_.parents(parent.node)) {
        if (!compelled_[above.arc] || arc_into(child, above.node) != kNone) continue;
        if (std::exchange(outsider_of_[above.node], child) == child) continue;
        for (const Link neighbour : graph_.parents(above.node)) {
          if (const int arc = arc_into(child, neighbour.node); arc != kNone) compelled_[arc] = true;
        }
      }
    }
    for (const Link parent : graph_.parents(child)) {
      for (const Link above : graph_.parents(parent.node)) {
        if (outsider_of_[above.node] == child) compelled_[parent.arc] = true;
      }
    }
  }

  /// Rule 2.
  void avoid_cycles(int child) {
    for (const Link parent : graph_.parents(child)) {
      if (compelled_[parent.arc]) pending_.push_back(parent.node);
    }
    while (!pending_.empty()) {
      const int parent = pending_.back();
      pending_.pop_back();
      for (const Link above : graph_.parents(parent)) {
        const int arc = arc_into(child, above.node);
        if (!compelled_[above.arc] || arc == kNone || compelled_[arc]) continue;
        compelled_[arc] = true;
        pending_.push_back(above.node);
      }
    }
  }

  std::span<const Arc> arcs_;
  Digraph graph_;
  std::vector<int> order_;
  std::vector<bool> compelled_;
  std::vector<int> last_arc_;  ///< A node: its arc that was marked last.
  std::vector<int> outsider_of_;
  std::vector<int> pending_;
};

}  // namespace

std::vector<bool> compelled_edges(int nodes, std::span<const Arc> arcs, const std::vector<bool>& known) {
  Orientation orientation(nodes, arcs);
  orientation.follow_structure();
  if (std::find(known.begin(), known.end(), true) != known.end()) orientation.follow_knowledge(known);
  return orientation.take();
}

}  // namespace deltadag
