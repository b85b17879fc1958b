#pragma once

#include <set>
#include <span>
#include <utility>
#include <vector>

#include "deltadag/data/knowledge.hpp"
#include "deltadag/graph/arc.hpp"

namespace deltadag {

/// What the user's knowledge says about the directions of edges.
class Directions {
 public:
  explicit Directions(const Knowledge& knowledge);

  bool allows(int parent, int child) const {
    return knowledge_->tiers_allow(parent, child) && !forbidden_.contains({parent, child});
  }
  bool is_required(int parent, int child) const { return required_.contains({parent, child}); }

  /// For each arc of a DAG: whether it is directed in the essential graph. Tiers, a prior on either
  /// direction, and an intervention on one end only all compel an arc.
  std::vector<bool> compelled(std::span<const Arc> arcs) const;

 private:
  const Knowledge* knowledge_;
  std::set<std::pair<int, int>> forbidden_;
  std::set<std::pair<int, int>> required_;
  std::set<std::pair<int, int>> named_;
};

}  // namespace deltadag
