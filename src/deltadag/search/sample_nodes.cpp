#include <algorithm>
#include <memory>

#include "deltadag/search/node_run.hpp"
#include "deltadag/search/sampler.hpp"

namespace deltadag {
namespace {

constexpr int kPilotNodes = 400;
constexpr int kPilotRounds = 8;

// Nodes share passes over the data only where the Gram matrices are not stored.
int batch_size(const Gram& gram) { return gram.is_stored() ? 1 : GramRows::kBatch; }

// Calls `work` with batches of positions in `children`, the last and so the hardest first.
void for_each_batch(const Gram& gram, std::string_view stage, std::span<const int> children, Workers& workers,
                    const std::function<void(int begin, int end, Survey&, NodeMoves&)>& work) {
  const int size = batch_size(gram);
  workers.for_each(stage, (count(children) + size - 1) / size, [&](int batch) {
    const int end = count(children) - batch * size;
    GramRows rows(gram, children[end - 1]);
    Survey survey(gram, rows);
    NodeMoves moves(gram);
    work(std::max(0, end - size), end, survey, moves);
  });
}

// Monte Carlo EM on evenly spaced nodes. Their chains go on in the main run.
void learn_priors(const Gram& gram, std::span<const int> pilot, std::vector<std::unique_ptr<NodeRun>>& runs,
                  double effort, Priors& priors, Workers& workers) {
  const int sweeps = std::max(2, static_cast<int>(std::min(effort, 4.0) * 600 / (count(pilot) + 10)));
  for (int round = 0; round < kPilotRounds; ++round) {
    const bool surveyed = round < 4 || round == kPilotRounds - 2;
    for_each_batch(gram, "Learning the priors", pilot, workers,
                   [&](int begin, int end, Survey& survey, NodeMoves& moves) {
                     std::vector<Node*> nodes;
                     for (int i = begin; i < end; ++i) nodes.push_back(&runs[pilot[i]]->node());
                     if (surveyed) survey.prefetch(nodes);
                     for (int i = begin; i < end; ++i) {
                       runs[pilot[i]]->explore(surveyed ? &survey : nullptr, moves,
                                               round + 2 < kPilotRounds ? sweeps : 2 * sweeps);
                     }
                   });
    std::vector<double> classes;
    std::vector<ParentCount> counts;
    SlopeSizes sizes;
    for (const int child : pilot) {
      const Node& node = runs[child]->node();
      node.collect_slopes(sizes);
      counts.push_back(
          {node.collect_classes(priors.states, classes), 1.0 * node.score.knowledge().candidates});
    }
    priors.density = fit_density(counts);
    priors.narrowing = sizes.narrowing();
    priors.states.learn(classes, round < 2 ? 1 : 5);
    for (const int child : pilot) runs[child]->node().score.set_priors(priors);
  }
}

}  // namespace

std::vector<Estimate> sample_nodes(const Gram& gram, const Knowledge& knowledge,
                                   const SamplerOptions& options, int first_child,
                                   std::span<const int> children, Workers& workers) {
  const std::vector<NodeKnowledge> known = split_knowledge(knowledge);
  Priors priors = options.priors.value_or(starting_priors(gram.groups(), knowledge));
  std::vector<std::unique_ptr<NodeRun>> runs(gram.size());
  const auto start = [&](int child) {
    if (!runs[child]) runs[child] = std::make_unique<NodeRun>(gram, child, known[child], priors, options);
  };

  const int nodes = gram.size() - first_child;
  if (!options.priors) {
    std::vector<int> pilot;
    const int size = std::min(nodes, kPilotNodes);
    for (int i = 1; i <= size; ++i) pilot.push_back(first_child - 1 + i * nodes / size);
    for (const int child : pilot) start(child);
    learn_priors(gram, pilot, runs, options.effort, priors, workers);
  }

  const double budget = options.effort * std::clamp(8e9 / nodes, 7e6, 1e9);
  std::vector<Estimate> estimates(children.size());
  for_each_batch(
      gram, "Sampling", children, workers, [&](int begin, int end, Survey& survey, NodeMoves& moves) {
        std::vector<Node*> active;
        for (int i = begin; i < end; ++i) {
          start(children[i]);
          active.push_back(&runs[children[i]]->node());
        }
        while (!active.empty()) {
          workers.check();
          survey.prefetch(active);
          std::erase_if(active,
                        [&](Node* node) { return !runs[node->child()]->step(survey, moves, budget); });
        }
        for (int i = begin; i < end; ++i) {
          estimates[i] = runs[children[i]]->finish();
          estimates[i].density = priors.density;
          estimates[i].narrowing = priors.narrowing;
          estimates[i].state_weights = priors.states.weights();
          runs[children[i]].reset();
        }
      });
  return estimates;
}

}  // namespace deltadag
