#include "deltadag/search/pair_tally.hpp"

namespace deltadag {

PairTally::PairTally(const DagChain& chain, const Directions& directions)
    : chain_(&chain), directions_(&directions) {
  for (const Node& node : chain.nodes()) pair_at_.emplace_back(node.size());
  for (const Node& node : chain.nodes()) {
    for (int place = 0; place < node.size(); ++place) {
      const int low = node.score.list().variable(place);
      if (low > node.child()) continue;
      const int mirrored = chain.nodes()[low].score.list().place_of(node.child());
      pair_at_[node.child()][place] = pair_at_[low][mirrored] = count(pairs_);
      pairs_.push_back({low, node.child(), place, mirrored});
    }
  }
}

void PairTally::count_directions() {
  const std::vector<Arc> arcs = chain_->arcs();
  const std::vector<bool> compelled = directions_->compelled(arcs);
  for (int a = 0; a < count(arcs); ++a) {
    const auto [parent, child] = arcs[a];
    Pair& pair = pairs_[pair_at_[child][chain_->nodes()[child].score.list().place_of(parent)]];
    ++pair.seen;
    pair.forward += compelled[a] ? static_cast<double>(parent < child) : 0.5;
  }
}

std::vector<EdgePosterior> PairTally::edges(double least_probability) const {
  const std::vector<Node>& nodes = chain_->nodes();
  const double sweeps = nodes.front().tally.sweeps;
  std::vector<EdgePosterior> edges;
  for (const Pair& pair : pairs_) {
    const double forward = nodes[pair.high].tally.present(pair.place_of_low);
    const double sum = forward + nodes[pair.low].tally.present(pair.place_of_high);
    if (sum == 0 || sum < least_probability * sweeps) continue;
    EdgePosterior& edge =
        edges.emplace_back(EdgePosterior{pair.low, pair.high, nodes[pair.high].states_of(pair.place_of_low)});
    for (const auto& [state, probability] : nodes[pair.low].states_of(pair.place_of_high))
      edge.add(state, probability);
    edge.sampled_direction = forward / sum;

    const bool either = directions_->allows(pair.low, pair.high) && directions_->allows(pair.high, pair.low);
    edge.p_direction = edge.sampled_direction;
    if (!either) continue;
    edge.p_direction = pair.forward / std::max(1.0, pair.seen);
    edge.sightings = pair.seen;
  }
  return edges;
}

}  // namespace deltadag
