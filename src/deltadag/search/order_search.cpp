#include "deltadag/search/order_search.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <tuple>

namespace deltadag {
namespace {

constexpr int kRunnersUp = 3;
constexpr int kMostRounds = 8;
constexpr int kMostSiblings = 8;

void join(Adjacency& graph, int a, int b) {
  if (a == b) return;
  graph[a].push_back(b);
  graph[b].push_back(a);
}

void remove_repeats(Adjacency& graph) {
  for (std::vector<int>& others : graph) {
    std::sort(others.begin(), others.end());
    others.erase(std::unique(others.begin(), others.end()), others.end());
  }
}

// When an edge turns round, each end may need the other's parents; so all pairs two steps apart are
// joined, but for the many children of a hub.
void join_relatives(const Adjacency& parents, Adjacency& graph) {
  Adjacency children(parents.size());
  for (int child = 0; child < count(parents); ++child) {
    for (const int parent : parents[child]) {
      children[parent].push_back(child);
      join(graph, parent, child);
      for (const int grandparent : parents[parent]) join(graph, grandparent, child);
      for (const int spouse : parents[child])
        graph[parent].insert(graph[parent].end(), spouse != parent, spouse);
    }
  }
  for (const std::vector<int>& siblings : children) {
    for (int i = 0; i < count(siblings); ++i) {
      for (int j = std::max(0, i - kMostSiblings); j < i; ++j) join(graph, siblings[i], siblings[j]);
    }
  }
}

}  // namespace

OrderSearch::OrderSearch(const Gram& gram, const Knowledge& knowledge, Workers& workers)
    : gram_(&gram),
      knowledge_(&knowledge),
      directions_(knowledge),
      score_(gram, std::log(1 + gram.size() / 4.0)),
      blankets_(gram.size()) {
  const SelectionTask task{[](int parent, int child) { return parent != child; }, nullptr};
  const std::vector<Selection> selections = select_parents(gram, score_, task, blankets_, workers);
  for (int child = 0; child < gram.size(); ++child) {
    for (const Term& term : selections[child].model.parents) join(blankets_, term.parent, child);
  }
  remove_repeats(blankets_);
}

// Maximum cardinality search: next comes the variable with the most neighbours already placed. That
// directs chains consistently, which moves of one node at a time are slow to achieve.
std::vector<int> OrderSearch::first_order(Random& random) const {
  std::priority_queue<std::tuple<int, double, int>> waiting;
  std::vector<int> placed_neighbours(gram_->size());
  std::vector<bool> placed(gram_->size());
  for (int v = 0; v < gram_->size(); ++v) waiting.emplace(0, random.uniform(), v);
  std::vector<int> order;
  while (!waiting.empty()) {
    const int next = std::get<2>(waiting.top());
    waiting.pop();
    if (placed[next]) continue;
    placed[next] = true;
    order.push_back(next);
    for (const int other : blankets_[next]) {
      if (!placed[other]) waiting.emplace(++placed_neighbours[other], random.uniform(), other);
    }
  }
  return order;
}

// Lets each node choose among all earlier variables, renews the neighbours, and returns the score.
double OrderSearch::reselect(FoundOrder& found, Workers& workers) const {
  const std::vector<double>& times = found.timeline.times;
  const SelectionTask task{[&](int parent, int child) {
                             return times[parent] < times[child] && directions_.allows(parent, child);
                           },
                           [&](int parent, int child) { return directions_.is_required(parent, child); },
                           kRunnersUp};
  const std::vector<Selection> selections = select_parents(*gram_, score_, task, found.parents, workers);
  found.neighbours = blankets_;
  double score = 0;
  for (int child = 0; child < gram_->size(); ++child) {
    score += selections[child].model.score;
    found.parents[child].clear();
    for (const Term& term : selections[child].model.parents) found.parents[child].push_back(term.parent);
    for (const int other : selections[child].runners_up) join(found.neighbours, other, child);
  }
  join_relatives(found.parents, found.neighbours);
  remove_repeats(found.neighbours);
  return score;
}

FoundOrder OrderSearch::run(Random& random, double kicks, Workers& workers) const {
  const int size = gram_->size();
  FoundOrder found{Timeline(*knowledge_), Adjacency(size), {}};
  found.timeline.follow(first_order(random), *knowledge_);
  for (const EdgeBelief& belief : knowledge_->beliefs) {
    if (belief.probability == 1) found.parents[belief.child].push_back(belief.parent);
  }
  found.score = reselect(found, workers);

  // The neighbours are renewed between descents, since a better DAG points to other pairs.
  constexpr int kKickRounds = 2;
  constexpr double kWorkForAKick = 3e5;
  for (int round = 0, kick_rounds = 0; kick_rounds < kKickRounds; ++round) {
    Reinsertion search(*gram_, score_, directions_, found.timeline, found.neighbours, found.parents, random);
    search.descend_from_all();
    if (search.score() - found.score < 0.05 * size * score_.edge_cost || round >= kMostRounds) {
      const double budget = search.work() + kWorkForAKick * kicks * size / kKickRounds;
      for (int kick = 0; kick < kicks * size / kKickRounds && search.work() < budget; ++kick) {
        workers.check();
        search.kick(random.below(size));
      }
      kick_rounds += kicks > 0 ? 1 : kKickRounds;
    }
    found.parents = search.parents();
    found.score = reselect(found, workers);
  }
  return found;
}

}  // namespace deltadag
