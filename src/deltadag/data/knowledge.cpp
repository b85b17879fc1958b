#include "deltadag/data/knowledge.hpp"

#include <algorithm>

#include "deltadag/base/matrix.hpp"

namespace deltadag {

Knowledge select_variables(const Knowledge& knowledge, std::span<const int> kept) {
  constexpr int kDropped = -1;
  std::vector<int> number(knowledge.tier.size(), kDropped);
  std::vector<int> tiers;
  for (int v = 0; v < count(kept); ++v) {
    number[kept[v]] = v;
    if (knowledge.tier[kept[v]] != Knowledge::kFree) tiers.push_back(knowledge.tier[kept[v]]);
  }
  std::sort(tiers.begin(), tiers.end());
  tiers.erase(std::unique(tiers.begin(), tiers.end()), tiers.end());

  Knowledge selected(count(kept));
  for (int v = 0; v < count(kept); ++v) {
    selected.intervened[v] = knowledge.intervened[kept[v]];
    const int tier = knowledge.tier[kept[v]];
    if (tier == Knowledge::kFree) continue;
    selected.tier[v] = static_cast<int>(std::lower_bound(tiers.begin(), tiers.end(), tier) - tiers.begin());
  }
  for (const auto& [parent, child, probability] : knowledge.beliefs) {
    if (number[parent] == kDropped || number[child] == kDropped) continue;
    selected.beliefs.push_back({number[parent], number[child], probability});
  }
  return selected;
}

}  // namespace deltadag
