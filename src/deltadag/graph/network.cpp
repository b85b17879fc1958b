#include "deltadag/graph/network.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/digraph.hpp"
#include "deltadag/input/names.hpp"

namespace deltadag {

std::vector<Arc> Network::arcs_in(int group) const {
  std::vector<Arc> own;
  for (int i = 0; i < count(arcs); ++i) {
    if (has(groups_of(states[i]), group)) own.push_back(arcs[i]);
  }
  return own;
}

std::vector<int> Network::causal_order(std::span<const Arc> these) const {
  const Digraph graph(count(nodes), these);
  std::vector<int> order = graph.topological_order();
  if (order.size() == nodes.size()) return order;
  constexpr int kMostShown = 12;
  const std::vector<int> cycle = graph.find_cycle();
  Texts names;
  for (int i = 0; i < std::min(count(cycle), kMostShown); ++i) names.push_back(nodes[cycle[i]]);
  if (count(cycle) > kMostShown) names.emplace_back("...");
  throw InputError("{} has the cycle {} -> {}; remove or reverse one of its edges.", source,
                   fmt::join(names, " -> "), names.front());
}

void Network::spell_as(const Texts& known) {
  const NameIndex index(known);
  std::unordered_set<std::string> taken(nodes.begin(), nodes.end());
  for (std::string& name : nodes) {
    const std::optional<int> found = index.find(name);
    if (found && taken.insert(known[*found]).second) name = known[*found];
  }
}

void Network::number_as(const Texts& names) {
  Texts renamed = names;
  std::unordered_map<std::string, int> numbers;
  for (int i = 0; i < count(names); ++i) numbers.emplace(names[i], i);
  std::vector<int> new_number;
  for (const std::string& name : nodes) {
    const auto [entry, is_new] = numbers.emplace(name, count(renamed));
    if (is_new) renamed.push_back(name);
    new_number.push_back(entry->second);
  }
  for (Arc& arc : arcs) arc = {new_number[arc.parent], new_number[arc.child]};
  nodes = std::move(renamed);
}

State state_of_slopes(std::span<const double> slopes) {
  State state;
  for (int k = 0; k < count(slopes); ++k) {
    if (slopes[k] == 0 || has(groups_of(state), k)) continue;
    GroupSet term = 0;
    for (int other = k; other < count(slopes); ++other) term |= slopes[other] == slopes[k] ? only(other) : 0;
    state.push_back(term);
  }
  std::sort(state.begin(), state.end());
  return state;
}

}  // namespace deltadag
