#include "deltadag/posterior/compared.hpp"

namespace deltadag {
namespace {

// A variable: the groups that lack one of its possible parents. There its other slopes take up what that
// parent does, and would seem to differ. A target that was held constant does nothing.
std::vector<GroupSet> groups_lacking_a_parent(const Posterior& posterior, const Gram& gram,
                                              const Knowledge& knowledge) {
  std::vector<GroupSet> lacking(gram.size());
  for (const EdgePosterior& edge : posterior.edges) {
    if (edge.p_edge() < 0.5) continue;
    for (const auto& [parent, child] : {std::pair(edge.parent, edge.child), {edge.child, edge.parent}}) {
      if (knowledge.tiers_allow(parent, child))
        lacking[child] |= gram.silent(parent) & ~knowledge.intervened[parent];
    }
  }
  return lacking;
}

}  // namespace

void choose_compared_groups(Inference& inference, const Gram& gram, const Knowledge& knowledge) {
  const std::vector<GroupSet> lacking = groups_lacking_a_parent(inference.posterior, gram, knowledge);
  for (const EdgePosterior& edge : inference.posterior.edges) {
    const GroupSet blind = gram.silent(edge.parent, edge.child) | lacking[edge.child] |
                           (knowledge.tiers_allow(edge.child, edge.parent) ? lacking[edge.parent] : 0);
    // An intervention on either end may explain a difference, unless the direction is sure.
    const GroupSet free = knowledge.intervened[edge.child] |
                          (edge.sampled_direction < kSureDirection ? knowledge.intervened[edge.parent] : 0);
    inference.blind.push_back(blind);
    inference.compared.push_back(all_of(gram.groups()) & ~(free | blind));
  }
}

}  // namespace deltadag
