#include "deltadag/report/layout/stress.hpp"

namespace deltadag::report {
namespace {

struct Spring {
  int a;
  int b;
  double length;
};

/// One for each pair of nodes, as long as their shortest path.
std::vector<Spring> path_springs(int nodes, const std::vector<Tie>& ties) {
  Matrix paths(nodes, nodes, nodes);
  for (const Tie& tie : ties) paths(tie.from, tie.to) = paths(tie.to, tie.from) = 1;
  for (int via = 0; via < nodes; ++via) {
    for (int b = 0; b < nodes; ++b) {
      const double last_leg = paths(via, b);
      for (int a = 0; a < nodes; ++a) paths(a, b) = std::min(paths(a, b), paths(a, via) + last_leg);
    }
  }
  std::vector<Spring> springs;
  for (int b = 0; b < nodes; ++b) {
    for (int a = 0; a < b; ++a) springs.push_back({a, b, paths(a, b)});
  }
  return springs;
}

}  // namespace

// Relaxing one spring at a time, by ever smaller steps, escapes the folds that trap a global update.
std::vector<Point> minimise_stress(int nodes, const std::vector<Tie>& ties, Random& random) {
  constexpr int kPasses = 30;
  constexpr double kLastStep = 0.05;

  std::vector<Spring> springs = path_springs(nodes, ties);
  double step = 1;
  for (const Spring& spring : springs) step = std::max(step, spring.length * spring.length);
  const double decay = std::pow(kLastStep / step, 1.0 / (kPasses - 1));

  std::vector<Point> places(nodes);
  for (Point& place : places) place = {random.uniform(), random.uniform()};
  for (int pass = 0; pass < kPasses; ++pass, step *= decay) {
    random.shuffle(springs);
    for (const Spring& spring : springs) {
      const Point apart = places[spring.a] - places[spring.b];
      const double share = std::min(1.0, step / (spring.length * spring.length));
      const Point move = apart * (share * (1 - spring.length / std::max(apart.length(), 1e-9)) / 2);
      places[spring.a] = places[spring.a] - move;
      places[spring.b] = places[spring.b] + move;
    }
  }
  return places;
}

}  // namespace deltadag::report
