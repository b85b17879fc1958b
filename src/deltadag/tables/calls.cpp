#include "deltadag/tables/calls.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "deltadag/base/matrix.hpp"
#include "deltadag/data/rows.hpp"

namespace deltadag {
namespace {

std::vector<int> ranked_by(int size, const auto& before) {
  std::vector<int> ranked(size);
  std::iota(ranked.begin(), ranked.end(), 0);
  std::stable_sort(ranked.begin(), ranked.end(), before);
  return ranked;
}

// Probabilities tie at 1; a slope or difference over the width of its interval still ranks them.
Numbers strengths(const Result& result) {
  const Table& edges = result.edges;
  const bool several = result.run.groups.size() > 1;
  Numbers strength(edges.rows());
  for (int k = several; k < count(result.run.groups); ++k) {
    const std::string name = (several ? "difference_" : "slope_") + result.run.groups[k].name;
    const Numbers& value = edges.numbers(name);
    const Numbers& high = edges.numbers(name + "_high");
    for (int row = 0; row < count(strength); ++row)
      strength[row] = std::fmax(strength[row], std::abs(value[row]) / (high[row] - value[row]));
  }
  return strength;
}

}  // namespace

std::vector<double> q_values(std::span<const double> probabilities) {
  const int size = count(probabilities);
  const std::vector<int> ranked =
      ranked_by(size, [&](int a, int b) { return probabilities[a] > probabilities[b]; });
  std::vector<double> q(size);
  double errors = 0;
  for (int first = 0, last = 0; first < size; first = last) {
    while (last < size && probabilities[ranked[last]] == probabilities[ranked[first]])
      errors += 1 - probabilities[ranked[last++]];
    for (int i = first; i < last; ++i) q[ranked[i]] = errors / last;
  }
  return q;
}

std::vector<int> assign_calls(Result& result, double fdr) {
  constexpr double kSurelyShared = 0.2;
  result.run.options.fdr = fdr;
  Table& edges = result.edges;
  const bool several = result.run.groups.size() > 1;
  const Numbers& p_edge = edges.numbers("p_edge");
  const Numbers& q_edge = edges.numbers("q_edge");
  const Numbers& p_differs = several ? edges.numbers("p_differs") : p_edge;
  const Numbers& q_differs = several ? edges.numbers("q_differs") : q_edge;
  const Texts* differs_as = several ? &edges.texts("differs_as") : nullptr;
  const Texts* testable = several ? &edges.texts("testable") : nullptr;
  const auto passes = [&](double p, double q) { return p >= 0.5 && (!result.run.calibrated || q <= fdr); };

  Texts calls(edges.rows());
  std::vector<double> interest(calls.size());
  for (int row = 0; row < count(calls); ++row) {
    interest[row] = p_edge[row];
    if (several && passes(p_differs[row], q_differs[row])) {
      calls[row] = (*differs_as)[row];
      interest[row] = (calls[row] == "undecided" ? 4 : 6) + p_differs[row];
    } else if (passes(p_edge[row], q_edge[row])) {
      const bool shared = several && p_differs[row] < kSurelyShared && (*testable)[row] == "yes";
      const char* compared_call = shared ? "shared" : "undecided";
      calls[row] = several ? compared_call : "present";
      interest[row] = several && !shared ? 4 + p_differs[row] : 2 + p_edge[row];
    }
  }
  edges.find("call")->values = std::move(calls);
  const Numbers strength = strengths(result);
  std::vector<int> ranked = ranked_by(edges.rows(), [&](int a, int b) {
    return std::pair(interest[a], strength[a]) > std::pair(interest[b], strength[b]);
  });
  edges = pick_rows(edges, ranked);
  return ranked;
}

}  // namespace deltadag
