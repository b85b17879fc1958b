#include "deltadag/input/resolve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

#include "deltadag/base/error.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

/// The study's variables, then the columns that it left out.
class KnownNames {
 public:
  explicit KnownNames(const Study& study) : index_(all_names(study)), used_(study.size()) {}

  /// Nothing for a column that is left out.
  std::optional<int> variable(std::string_view name, std::string_view where) const {
    const int number = index_.at(name, where);
    return number < used_ ? std::optional(number) : std::nullopt;
  }

  const NameIndex& index() const { return index_; }

 private:
  static Texts all_names(const Study& study) {
    Texts names = study.variables;
    names.insert(names.end(), study.unused.begin(), study.unused.end());
    return names;
  }

  NameIndex index_;
  int used_;
};

void resolve_order(const Order& order, const Study& study, const KnownNames& names, Knowledge& knowledge,
                   Notes& notes) {
  if (order.columns) return std::iota(knowledge.tier.begin(), knowledge.tier.end(), 0);
  if (order.tiers.empty()) return;
  int tiers = 0;
  const bool headed =
      order.tiers.front().size() == 1 && names.index().is_heading(order.tiers.front().front());
  if (count(order.tiers) - headed < 2) {
    throw InputError(
        "{} has a single tier, which says nothing about the order: names on one line are unordered "
        "among themselves. Put each name, or each tier, on a line of its own, causes first.",
        order.source);
  }
  for (const Texts& tier : std::span(order.tiers).subspan(headed ? 1 : 0)) {
    bool used = false;
    for (const std::string& name : names.index().mend(tier)) {
      const auto variable = names.variable(name, order.source);
      if (!variable) continue;
      if (knowledge.tier[*variable] != Knowledge::kFree && knowledge.tier[*variable] != tiers) {
        throw InputError("{} has {} in two tiers. Keep one.", order.source, quote(name));
      }
      knowledge.tier[*variable] = tiers;
      used = true;
    }
    tiers += used;
  }
  if (tiers < 2) std::ranges::fill(knowledge.tier, Knowledge::kFree);
  Texts free;
  for (int j = 0; j < study.size(); ++j) {
    if (knowledge.tier[j] == Knowledge::kFree) free.push_back(study.variables[j]);
  }
  if (free.empty()) return;
  notes.push_back(
      {"free_variables",
       fmt::format("Not placed by {}, so free to stand anywhere: {}.", order.source, name_some(free)), free});
}

void resolve_prior(const Table& prior, const KnownNames& names, Knowledge& knowledge) {
  const Texts from = as_texts(prior, "from");
  const Texts to = as_texts(prior, "to");
  if (count(prior.columns) == 2) {
    throw InputError(
        "{} needs a column 'probability': 1 requires an edge, 0 forbids it, and 0.8 makes it likely.",
        prior.source);
  }
  const Numbers probability = as_numbers(prior, "probability");
  std::map<std::pair<int, int>, double> stated;
  for (int row = 0; row < prior.rows(); ++row) {
    const std::string place = place_of(prior, row);
    const auto parent = names.variable(from[row], place);
    const auto child = names.variable(to[row], place);
    const double p = probability[row];
    if (!(p >= 0 && p <= 1)) throw InputError("{}: the probability must be a number from 0 to 1.", place);
    if (!parent || !child || (parent == child && p == 0)) continue;
    const std::string edge = fmt::format("{} -> {}", from[row], to[row]);
    if (parent == child) throw InputError("{}: {} joins a variable to itself. Remove the row.", place, edge);
    if (p == 1 && !knowledge.tiers_allow(*parent, *child)) {
      throw InputError("{} requires {}, but the order puts {} first. Change one of them.", place, edge,
                       quote(to[row]));
    }
    const auto [entry, added] = stated.try_emplace({*parent, *child}, p);
    if (entry->second != p) {
      throw InputError("{}: {} has two probabilities, {} and {}. Keep one.", place, edge, entry->second, p);
    }
    if (added) knowledge.beliefs.push_back({*parent, *child, p});
  }
}

/// Required edges, and the tiers by way of a gate between each and the next, numbered after the variables.
std::vector<std::vector<int>> forced_predecessors(const Knowledge& knowledge) {
  const int variables = count(knowledge.tier);
  std::vector<std::vector<int>> before(2 * variables);
  for (int j = 0; j < variables; ++j) {
    if (knowledge.tier[j] == Knowledge::kFree) continue;
    before[variables + knowledge.tier[j]].push_back(j);
    if (knowledge.tier[j] > 0) before[j].push_back(variables + knowledge.tier[j] - 1);
  }
  for (const EdgeBelief& belief : knowledge.beliefs) {
    if (belief.probability == 1) before[belief.child].push_back(belief.parent);
  }
  return before;
}

/// Empty, or a cycle in the direction of its edges.
std::vector<int> find_forced_cycle(const std::vector<std::vector<int>>& before) {
  enum class Visit { fresh, open, closed };
  std::vector<Visit> visit(before.size(), Visit::fresh);
  std::vector<int> next(before.size());
  for (int root = 0; root < count(before); ++root) {
    std::vector<int> path;
    if (visit[root] == Visit::fresh) path.push_back(root);
    while (!path.empty()) {
      const int node = path.back();
      visit[node] = Visit::open;
      if (next[node] == count(before[node])) {
        visit[node] = Visit::closed;
        path.pop_back();
        continue;
      }
      const int earlier = before[node][next[node]++];
      if (visit[earlier] == Visit::open)
        return {path.rbegin(), std::find(path.rbegin(), path.rend(), earlier) + 1};
      if (visit[earlier] == Visit::fresh) path.push_back(earlier);
    }
  }
  return {};
}

void refuse_forced_cycle(const Knowledge& knowledge, const Study& study, const std::string& source) {
  std::vector<int> cycle = find_forced_cycle(forced_predecessors(knowledge));
  if (cycle.empty()) return;
  std::rotate(cycle.begin(), std::ranges::min_element(cycle), cycle.end());
  cycle.push_back(cycle.front());
  std::string chain = study.variables[cycle.front()];
  for (int i = 1; i < count(cycle); ++i) {
    if (cycle[i] >= study.size()) continue;
    chain += (cycle[i - 1] >= study.size() ? ", which the order puts before " : " -> ") +
             study.variables[cycle[i]];
  }
  throw InputError("{} requires a cycle: {}. Remove one of its edges.", source, chain);
}

void resolve_interventions(const Table& table, const Study& study, const KnownNames& names,
                           Knowledge& knowledge, Notes& notes) {
  Texts group_names;
  for (const Group& group : study.groups) group_names.push_back(group.name);
  const NameIndex groups(group_names, "group");
  const Texts group = as_texts(table, "group");
  const Texts target = as_texts(table, "target");
  Texts skipped;
  Texts unlisted = group_names;
  for (int row = 0; row < table.rows(); ++row) {
    const auto k = groups.find(group[row]);
    if (k) std::erase(unlisted, group_names[*k]);
    if (is_missing_label(target[row])) continue;
    if (!k) {
      if (std::ranges::count(skipped, group[row]) == 0) skipped.push_back(group[row]);
      continue;
    }
    for (const std::string& name : names.index().mend(split_list(target[row]))) {
      if (const auto variable = names.variable(name, place_of(table, row)))
        knowledge.intervened[*variable] |= only(*k);
    }
  }
  if (skipped.empty()) return;
  const NameIndex candidates(unlisted);
  const bool mistyped =
      std::ranges::any_of(skipped, [&](const std::string& name) { return candidates.has_near(name); });
  std::string message =
      fmt::format("{}: skipped the groups that are not in this fit: {}.", table.source, name_some(skipped));
  const bool doubtful = mistyped || unlisted == group_names;
  if (doubtful) message += fmt::format(" It has no row for {}; check the spelling.", name_some(unlisted));
  notes.push_back({"unused_interventions", message, skipped, doubtful});
}

}  // namespace

Knowledge resolve_knowledge(const FitInput& input, const Study& study, Notes& notes) {
  const KnownNames names(study);
  Knowledge knowledge(study.size());
  resolve_order(input.order, study, names, knowledge, notes);
  if (input.prior) {
    resolve_prior(*input.prior, names, knowledge);
    refuse_forced_cycle(knowledge, study, input.prior->source);
  }
  if (input.interventions) resolve_interventions(*input.interventions, study, names, knowledge, notes);
  return knowledge;
}

}  // namespace deltadag
