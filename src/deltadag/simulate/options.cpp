#include "deltadag/simulate/options.hpp"

#include "deltadag/fit/setting_list.hpp"

namespace deltadag {

template <>
const std::vector<SettingOf<SimulateOptions>>& settings<SimulateOptions>() {
  static const auto kSettings = [] {
    using O = SimulateOptions;
    SettingList<O> list;
    list.section("Data");
    list.add("rows", &O::rows, "N[,N]", {1, kLargestInt}, "Rows for all groups, or for each");
    list.add("groups", &O::groups, "N|A,B", "The number of groups, or their names [2]");
    list.add("inversions", &O::inversions, "D", {0, 1},
             "The share of pairs that the written order gets wrong");
    list.add("shuffle", &O::shuffle, "Put the columns in random order, not the causal one");
    list.add("seed", &O::seed, "N", {0, kLargestSeed}, "Of the random numbers");
    list.add("threads", &O::threads, "N", {0, 4096}, "0 uses every core; never changes a result");

    list.section("A random network");
    list.add("nodes", &O::nodes, "Q", {1, kMostSimulatedNodes}, "The number of variables");
    list.add("edges", &O::edges, "N", {0, kLargestInt}, "Exactly N edges in each group [as many as nodes]");
    list.add("density", &O::density, "Z", {0, 1}, "Instead: the probability that a pair is an edge");
    list.add("shared", &O::shared, "S", {0, 1}, "The share of the first group's edges that each other keeps");
    list.add("changed", &O::changed, "S", {0, 1}, "The share of those whose slope changes [1 - shared]");
    list.add("weights", &O::weights, "W[,W]", {-1e6, 1e6}, "Slopes are drawn from these");
    list.add("mixed", &O::mixed, "Slopes of any sign and size, and means and noise that differ");
    list.add("perfect", &O::perfect, "Join the parents of every node, for decomposable skeletons");
    return list.take();
  }();
  return kSettings;
}

}  // namespace deltadag
