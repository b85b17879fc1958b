#include "deltadag/search/directions.hpp"

#include <algorithm>

#include "deltadag/base/matrix.hpp"
#include "deltadag/graph/essential.hpp"

namespace deltadag {

Directions::Directions(const Knowledge& knowledge) : knowledge_(&knowledge) {
  for (const auto& [parent, child, probability] : knowledge.beliefs) {
    named_.insert(std::minmax(parent, child));
    if (probability == 0) forbidden_.emplace(parent, child);
    if (probability == 1) {
      required_.emplace(parent, child);
      forbidden_.emplace(child, parent);
    }
  }
}

std::vector<bool> Directions::compelled(std::span<const Arc> arcs) const {
  std::vector<bool> known;
  for (const auto& [parent, child] : arcs) {
    known.push_back(!knowledge_->tiers_allow(child, parent) || named_.contains(std::minmax(parent, child)) ||
                    knowledge_->intervened[parent] != knowledge_->intervened[child]);
  }
  return compelled_edges(count(knowledge_->tier), arcs, known);
}

}  // namespace deltadag
