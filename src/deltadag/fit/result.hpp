#pragma once

#include <optional>
#include <string>
#include <vector>

#include "deltadag/data/note.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/fit/options.hpp"

namespace deltadag {

struct InputRecord {
  std::string role;  ///< "data", "order", "prior", ...
  std::string name;
  std::string checksum;  ///< Prefixed with its kind, as in "crc32:".
};

struct GroupRecord {
  std::string name;
  int rows = 0;
};

struct NamedValue {
  std::string name;
  double value = 0;
};

struct Convergence {
  bool converged = false;
  double largest_error = 0;  ///< The largest Monte Carlo standard error of a probability.
  double typical_error = 0;  ///< Their root mean square over the uncertain edges.
  int chains = 1;            ///< Independent runs behind the errors.
  std::string verdict;       ///< One sentence for the user.
};

/// Do the groups differ at all?
struct GlobalTest {
  int permutations = 0;
  double statistic = 0;
  double p_value = 1;
};

/// run.json.
struct Run {
  std::string program_version;
  FitOptions options;
  std::vector<InputRecord> inputs;
  std::vector<GroupRecord> groups;  ///< The baseline first.
  int variables = 0;
  std::string order;               ///< "given", "tiers" or "unknown".
  bool calibrated = true;          ///< False for a published search, whose q-values are no error rates.
  std::vector<NamedValue> priors;  ///< As learned: "density", then the weights of the states.
  std::optional<Convergence> convergence;  ///< None for a published search.
  std::optional<GlobalTest> global_test;
  Notes notes;
};

/// All that a fit leaves; docs/outputs.md describes the columns. A table that does not apply has none.
struct Result {
  Run run;
  Table edges;
  Table nodes;
  Table states;  ///< from, to, state, probability: the probable states of each listed edge.
  Table graphs;  ///< group, from, to, essential: each group's acyclic summary graph.
  Table points;  ///< from, to, group, sample, x, y: partial residuals behind the top edges.
  Table models;  ///< The best models of a published search.
};

}  // namespace deltadag
