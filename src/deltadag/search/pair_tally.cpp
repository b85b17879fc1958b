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
      pairs_.push_back({low, node.child(), place, mirrored, place < node.head});
    }
  }
}

double PairTally::present(const Pair& pair) const {
  const std::vector<Node>& nodes = chain_->nodes();
  return nodes[pair.high].tally.present(pair.place_of_low) +
         nodes[pair.low].tally.present(pair.place_of_high);
}

double PairTally::shared(const Pair& pair) const {
  const std::vector<Node>& nodes = chain_->nodes();
  return nodes[pair.high].tally.shared(pair.place_of_low) + nodes[pair.low].tally.shared(pair.place_of_high);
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
  ++counts_;
}

void PairTally::close_batch() {
  const double sweeps = chain_->nodes().front().tally.sweeps;
  std::vector<double> totals;
  for (const Pair& pair : pairs_) {
    if (!pair.watched) continue;
    const double lean = (pair.forward - pair.seen / 2) * sweeps / counts_;
    totals.insert(totals.end(), {present(pair), present(pair) - shared(pair), lean});
  }
  batches_.add(std::move(totals));
}

Errors PairTally::errors() const {
  const double sweeps = chain_->nodes().front().tally.sweeps;
  Errors errors;
  int index = 0;
  for (const Pair& pair : pairs_) {
    if (!pair.watched) continue;
    errors.add(present(pair) / sweeps, batches_.error(index++));
    errors.add((present(pair) - shared(pair)) / sweeps, batches_.error(index++));
    errors.add(0, batches_.error(index++));
  }
  return errors;
}

std::vector<EdgePosterior> PairTally::edges(double least_probability) const {
  const std::vector<Node>& nodes = chain_->nodes();
  const double sweeps = nodes.front().tally.sweeps;
  std::vector<EdgePosterior> edges;
  for (const Pair& pair : pairs_) {
    const double sum = present(pair);
    if (sum == 0 || sum < least_probability * sweeps) continue;
    EdgePosterior& edge =
        edges.emplace_back(EdgePosterior{pair.low, pair.high, nodes[pair.high].states_of(pair.place_of_low)});
    for (const auto& [state, probability] : nodes[pair.low].states_of(pair.place_of_high))
      edge.add(state, probability);
    edge.sampled_direction = nodes[pair.high].tally.present(pair.place_of_low) / sum;
    // One count of prior doubt, so that an edge met once or never is not given a direction by chance.
    const bool either = directions_->allows(pair.low, pair.high) && directions_->allows(pair.high, pair.low);
    edge.p_direction = either ? (pair.forward + 0.5) / (pair.seen + 1) : edge.sampled_direction;
  }
  return edges;
}

}  // namespace deltadag
