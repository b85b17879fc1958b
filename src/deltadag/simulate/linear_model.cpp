#include "deltadag/simulate/linear_model.hpp"

#include <cmath>
#include <numeric>

#include "deltadag/graph/digraph.hpp"

namespace deltadag {
namespace {

/// Marsaglia's polar method, which gives two normal numbers for one logarithm.
void fill_normal(std::span<double> values, double mean, double sd, Random random) {
  for (std::size_t i = 0; i < values.size();) {
    const double x = random.uniform(-1, 1);
    const double y = random.uniform(-1, 1);
    const double square = x * x + y * y;
    if (square >= 1) continue;
    const double scale = sd * std::sqrt(-2 * std::log(square) / square);
    values[i++] = mean + scale * x;
    if (i < values.size()) values[i++] = mean + scale * y;
  }
}

/// Only whole powers of ten are exact, so it divides by one for decimals and multiplies for tens.
void round_below(std::span<double> values, double noise) {
  const double decimals = 5 - std::floor(std::log10(noise));
  const double power = std::pow(10, std::abs(decimals));
  for (double& x : values) x = decimals > 0 ? std::rint(x * power) / power : std::rint(x / power) * power;
}

}  // namespace

Matrix standard_deviations(const LinearModel& model, Workers& workers) {
  const int nodes = count(model.network.nodes);
  const Digraph graph(nodes, model.network.arcs);
  Matrix deviations(nodes, count(model.network.groups));
  workers.for_each("Standard deviations", nodes, [&](int node) {
    for (int k = 0; k < deviations.columns(); ++k) {
      // The total effect of each ancestor's noise on the node.
      std::vector<double> total(node + 1);
      total[node] = 1;
      double variance = 0;
      for (int ancestor = node; ancestor >= 0; --ancestor) {
        if (total[ancestor] == 0) continue;
        variance += std::pow(total[ancestor] * model.noise(ancestor, k), 2);
        for (const Link parent : graph.parents(ancestor)) {
          total[parent.node] += total[ancestor] * model.network.slopes(parent.arc, k);
        }
      }
      deviations(node, k) = std::sqrt(variance);
    }
  });
  return deviations;
}

std::vector<Numbers> draw_rows(const LinearModel& model, const std::vector<int>& rows, Random random,
                               Workers& workers) {
  const int nodes = count(model.network.nodes);
  std::vector<int> starts(rows.size() + 1);
  std::partial_sum(rows.begin(), rows.end(), starts.begin() + 1);
  std::vector<Numbers> columns(nodes);
  const auto block = [&](int node, int k) { return std::span(columns[node]).subspan(starts[k], rows[k]); };

  workers.for_each("Drawing noise", nodes, [&](int node) {
    columns[node].resize(starts.back());
    for (int k = 0; k < count(rows); ++k) {
      fill_normal(block(node, k), model.intercepts(node, k), model.noise(node, k),
                  random.stream(node).stream(k));
    }
  });
  const Digraph graph(nodes, model.network.arcs);
  workers.for_each("Adding parents", count(rows), [&](int k) {
    for (int node = 0; node < nodes; ++node) {
      workers.check();
      const std::span<double> child = block(node, k);
      for (const Link parent : graph.parents(node)) {
        const double slope = model.network.slopes(parent.arc, k);
        const std::span<const double> values = block(parent.node, k);
        for (int row = 0; row < rows[k]; ++row) child[row] += slope * values[row];
      }
    }
  });
  workers.for_each("Rounding", nodes, [&](int node) {
    for (int k = 0; k < count(rows); ++k) round_below(block(node, k), model.noise(node, k));
  });
  return columns;
}

}  // namespace deltadag
