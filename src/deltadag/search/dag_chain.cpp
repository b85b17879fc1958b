#include "deltadag/search/dag_chain.hpp"

#include <algorithm>
#include <numeric>

#include "deltadag/search/survey.hpp"

namespace deltadag {
namespace {

constexpr int kListAllPairsUpTo = 200;
constexpr int kMostFromASurveyScan = 12;
constexpr int kNoChild = -1;

}  // namespace

DagChain::DagChain(const Gram& gram, const Knowledge& knowledge, const FoundOrder& start,
                   const Priors& priors, int moment, Random random)
    : gram_(&gram),
      random_(random),
      timeline_(start.timeline),
      parents_(gram.size()),
      children_(gram.size()),
      moves_(gram) {
  const std::vector<NodeKnowledge> known = split_knowledge(knowledge);
  Adjacency listed = start.neighbours;
  for (const EdgeBelief& belief : knowledge.beliefs) {
    if (belief.probability > 0) listed[belief.parent].push_back(belief.child);
    if (belief.probability > 0) listed[belief.child].push_back(belief.parent);
  }
  nodes_.reserve(gram.size());
  for (int child = 0; child < gram.size(); ++child) {
    if (gram.size() <= kListAllPairsUpTo) {
      listed[child].resize(gram.size());
      std::iota(listed[child].begin(), listed[child].end(), 0);
      std::erase(listed[child], child);
    }
    Node& node = nodes_.emplace_back(gram, child, moment, known[child], priors);
    node.extend(listed[child]);
    for (const int parent : start.parents[child]) node.try_parent(parent);
    relink(child);
  }
}

Window DagChain::window(int node, int except) const {
  Window window{timeline_.times.data(), timeline_.earliest[node], timeline_.latest[node]};
  for (const int child : children_[node]) {
    if (child != except) window.latest = std::min(window.latest, timeline_.times[child]);
  }
  return window;
}

void DagChain::relink(int node) {
  nodes_[node].get_parents(scratch_);
  if (scratch_ == parents_[node]) return;
  for (const int parent : parents_[node]) std::erase(children_[parent], node);
  parents_[node] = scratch_;
  for (const int parent : parents_[node]) children_[parent].push_back(node);
}

// Visiting the pairs in a fixed order, whatever the graph, keeps the posterior without a correction for
// the number of edges.
void DagChain::reverse_edges_of(int node) {
  for (int other = node;;) {
    int next = gram_->size();
    bool outgoing = false;
    for (const Adjacency* side : {&parents_, &children_}) {
      for (const int neighbour : (*side)[node]) {
        if (neighbour <= other || neighbour >= next) continue;
        next = neighbour;
        outgoing = side == &children_;
      }
    }
    if (next == gram_->size()) return;
    other = next;
    const int parent = outgoing ? node : other;
    const int child = outgoing ? other : node;
    if (reversal_.attempt({&nodes_[parent], window(parent, child)}, {&nodes_[child], window(child, kNoChild)},
                          random_, timeline_.times)) {
      relink(parent);
      relink(child);
    }
  }
}

void DagChain::sweep() {
  for (Node& node : nodes_) {
    const Window open = window(node.child(), kNoChild);
    moves_.sweep(node, random_, open, 1);
    timeline_.times[node.child()] = random_.uniform(open.opening(node.score, node.model), open.latest);
    relink(node.child());
    work_ += 100;
  }
  for (int node = 0; node < gram_->size(); ++node) reverse_edges_of(node);
}

void DagChain::widen(const Workers& workers) {
  const int size = gram_->size();
  if (size <= kListAllPairsUpTo) return;
  Adjacency found(size);
  for (int first = 0; first < size; first += GramRows::kBatch) {
    workers.check();
    std::vector<Node*> batch;
    for (int v = first; v < std::min(size, first + GramRows::kBatch); ++v) batch.push_back(&nodes_[v]);
    GramRows rows(*gram_, size);
    Survey survey(*gram_, rows);
    survey.prefetch(batch);
    for (Node* node : batch) {
      for (const int other :
           survey.run(*node, size, window(node->child(), kNoChild), kMostFromASurveyScan, nullptr)
               .variables) {
        found[other].push_back(node->child());
        found[node->child()].push_back(other);
      }
    }
  }
  for (Node& node : nodes_) node.extend(found[node.child()]);
}

void DagChain::focus() {
  constexpr double kProbable = 0.01;
  // A pair is in the head of both its lists or of neither, so that its two directions are tallied alike.
  Adjacency sorted(nodes_.size());
  std::vector<int> heads;
  for (const Node& node : nodes_) {
    std::vector<int>& variables = sorted[node.child()] = node.score.list().variables();
    const auto tail = std::stable_partition(variables.begin(), variables.end(), [&](int variable) {
      const Node& other = nodes_[variable];
      return node.tally.present(node.score.list().place_of(variable)) +
                 other.tally.present(other.score.list().place_of(node.child())) >
             kProbable * node.tally.sweeps;
    });
    heads.push_back(static_cast<int>(tail - variables.begin()));
  }
  for (Node& node : nodes_) node.rearrange(std::move(sorted[node.child()]), 0, heads[node.child()]);
}

void DagChain::restart_tallies() {
  for (Node& node : nodes_) node.tally.restart(node.size());
}

void DagChain::set_priors(const Priors& priors) {
  for (Node& node : nodes_) node.score.set_priors(priors);
}

void DagChain::temper(double share) {
  double least_dof = INFINITY;
  for (int k = 0; k < gram_->groups(); ++k) least_dof = std::min(least_dof, gram_->dof(k));
  for (Node& node : nodes_)
    node.score.temper(std::clamp((3.0 * count(node.model.terms) + 10) / least_dof, share, 1.0));
}

std::vector<Arc> DagChain::arcs() const {
  std::vector<Arc> arcs;
  for (int child = 0; child < count(parents_); ++child) {
    for (const int parent : parents_[child]) arcs.push_back({parent, child});
  }
  return arcs;
}

}  // namespace deltadag
