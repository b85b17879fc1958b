#include "deltadag/simulate/random_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/skeleton.hpp"

namespace deltadag {
namespace {

constexpr int kMostEdges = 2'000'000;

/// Pairs are numbered by child, then parent.
using Pair = std::int64_t;
using Slopes = std::map<Pair, double>;

Pair pair_of(Arc arc) { return Pair{arc.child} * (arc.child - 1) / 2 + arc.parent; }

Arc arc_of(Pair pair) {
  const int child = static_cast<int>((1 + std::sqrt(1 + 8 * static_cast<double>(pair))) / 2);
  return {static_cast<int>(pair - pair_of({0, child})), child};
}

int share_of(double share, int total) { return static_cast<int>(std::lround(share * total)); }

/// Deals the pairs in random order: a Fisher-Yates shuffle that stores only what it has moved.
class PairDeck {
 public:
  explicit PairDeck(Pair pairs) : left_(pairs) {}

  Pair left() const { return left_; }

  Pair deal(Random& random) {
    const auto place = static_cast<Pair>(random.uniform() * static_cast<double>(left_));
    const Pair dealt = at(place);
    const Pair last = at(--left_);
    moved_[place] = last;
    return dealt;
  }

 private:
  Pair at(Pair place) const {
    const auto found = moved_.find(place);
    return found == moved_.end() ? place : found->second;
  }

  Pair left_;
  std::unordered_map<Pair, Pair> moved_;
};

class RandomSlopes {
 public:
  RandomSlopes(const SimulateOptions& options, Random random)
      : options_(options), random_(random), deck_(pair_of({0, options.nodes})) {}

  Slopes baseline() {
    Slopes slopes;
    for (int edges = edge_count(); edges > 0; --edges) {
      const Pair pair = deck_.deal(random_);
      slopes[pair] = draw();
    }
    return slopes;
  }

  /// Moves some edges to pairs that the baseline lacks, as far as there are any, and changes some others.
  Slopes perturbed(Slopes slopes) {
    std::vector<Pair> edges;
    for (const auto& edge : slopes) edges.push_back(edge.first);
    random_.shuffle(edges);
    const int moved = share_of(1 - options_.shared, count(edges));
    const int changed = share_of(options_.changed.value_or(1 - options_.shared), count(edges) - moved);
    PairDeck unused = deck_;
    for (int i = 0; i < moved; ++i) {
      slopes.erase(edges[i]);
      if (unused.left() == 0) continue;
      const Pair pair = unused.deal(random_);
      slopes[pair] = draw();
    }
    for (int i = moved; i < moved + changed; ++i) slopes[edges[i]] = change(slopes[edges[i]]);
    return slopes;
  }

  /// An added edge takes the slope that an earlier group has there, so that it is no changed edge.
  void marry_parents(std::vector<Slopes>& groups) {
    Slopes first_slopes;
    for (const Slopes& slopes : groups) first_slopes.insert(slopes.begin(), slopes.end());
    for (Slopes& slopes : groups) {
      std::vector<Arc> arcs;
      for (const auto& edge : slopes) arcs.push_back(arc_of(edge.first));
      const auto perfect = make_perfect(options_.nodes, arcs, kMostEdges);
      if (!perfect)
        throw InputError("--perfect would need more than {} edges; start from fewer.", kMostEdges);
      for (const Arc arc : *perfect) {
        const Pair pair = pair_of(arc);
        slopes.emplace(pair, first_slopes.emplace(pair, draw()).first->second);
      }
    }
  }

 private:
  int edge_count() {
    const auto pairs = static_cast<double>(deck_.left());
    const double expected = options_.density
                                ? *options_.density * pairs
                                : options_.edges.value_or(std::min<double>(options_.nodes, pairs));
    if (expected > pairs) {
      throw InputError("--edges {} is more than the {} pairs of {} nodes.", expected, pairs, options_.nodes);
    }
    if (expected > kMostEdges) {
      throw InputError("{:.0f} edges are more than the limit of {}; lower --density or --edges.", expected,
                       kMostEdges);
    }
    if (!options_.density || expected == 0 || expected == pairs) return static_cast<int>(expected);
    // Binomial, by the geometric gaps between edges.
    const auto gap = [&] {
      return 1 + std::floor(std::log(random_.uniform()) / std::log1p(-*options_.density));
    };
    int edges = 0;
    for (double reached = gap(); reached <= pairs; ++edges) reached += gap();
    return edges;
  }

  double draw() {
    if (!options_.mixed) return options_.weights[random_.below(count(options_.weights))];
    const double size = random_.uniform(0.15, 0.9);
    return random_.chance(0.5) ? size : -size;
  }

  /// Another of the listed weights, or half of the only one.
  double change(double slope) {
    if (options_.mixed) {
      const double step = random_.uniform(0.2, 0.6);
      return random_.chance(0.5) ? slope + step : slope - step;
    }
    Numbers others = options_.weights;
    std::erase(others, slope);
    return others.empty() ? slope / 2 : others[random_.below(count(others))];
  }

  const SimulateOptions& options_;
  Random random_;
  PairDeck deck_;
};

Network network_of(const std::vector<Slopes>& slopes, const Texts& groups, int nodes) {
  Network network;
  network.groups = groups;
  for (int node = 1; node <= nodes; ++node) network.nodes.push_back(fmt::format("v{}", node));
  std::map<Pair, Numbers> rows;
  for (int k = 0; k < count(groups); ++k) {
    for (const auto& [pair, slope] : slopes[k])
      rows.try_emplace(pair, groups.size()).first->second[k] = slope;
  }
  network.slopes = Matrix(count(rows), count(groups));
  for (const auto& [pair, row] : rows) {
    for (int k = 0; k < count(groups); ++k) network.slopes(count(network.arcs), k) = row[k];
    network.arcs.push_back(arc_of(pair));
    network.states.push_back(state_of_slopes(row));
  }
  return network;
}

}  // namespace

LinearModel random_model(const SimulateOptions& options, const Texts& groups, Random random) {
  RandomSlopes source(options, random.stream("slopes"));
  std::vector<Slopes> slopes{source.baseline()};
  while (slopes.size() < groups.size()) slopes.push_back(source.perturbed(slopes.front()));
  if (options.perfect) source.marry_parents(slopes);

  LinearModel model{network_of(slopes, groups, options.nodes), Matrix(options.nodes, count(groups)),
                    Matrix(options.nodes, count(groups), 1)};
  for (int node = 0; node < options.nodes && options.mixed; ++node) {
    const double log_noise = 0.3 * random.normal();
    for (int k = 0; k < count(groups); ++k) {
      model.noise(node, k) = std::exp(log_noise + 0.2 * random.normal());
      model.intercepts(node, k) = 2 * random.normal();
    }
  }
  return model;
}

}  // namespace deltadag
