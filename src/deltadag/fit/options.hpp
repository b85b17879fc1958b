#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "deltadag/data/study.hpp"
#include "deltadag/data/table.hpp"

namespace deltadag {

enum class Method { sampler, local_search, global_search };

/// `automatic` is the method's own: learned for the sampler; for a published search, split with one
/// group and uniform with two.
enum class ModelPrior { automatic, learned, split, uniform };

/// Every default of `fit`, for all three fronts.
struct FitOptions {
  std::string group;                    ///< The column that names each row's group.
  std::vector<std::string> groups;      ///< Use these only, the baseline first. Empty: all, as they appear.
  std::vector<std::string> covariates;  ///< Adjust for these columns; text columns are factors.
  std::string subject;                  ///< The column whose equal values mark dependent rows.
  bool transpose = false;               ///< Variables are in rows.
  int top = 0;                          ///< Keep this many of the most variable variables; 0 keeps all.
  bool correlation = false;             ///< The data are correlation or covariance matrices.
  std::vector<int> rows;                ///< The observations behind each such matrix.
  Transform transform = Transform::none;

  Method method = Method::sampler;
  int moment = 1;  ///< h, from 0: higher values drop null edges faster, and need more rows.
  ModelPrior model_prior = ModelPrior::automatic;
  int models = 0;          ///< n_mod of a published search; 0 scales it to the neighbours.
  bool separate = false;   ///< Fit each group alone.
  std::string target;      ///< Select the parents of this variable only.
  double mc_error = 0.01;  ///< Sample until each probability has this Monte Carlo standard error.
  double effort = 1;       ///< Multiplies the limit on sampling.

  double fdr = 0.1;               ///< The level of the calls, in (0, 1).
  double min_difference = 0;      ///< If positive, give the probability of a difference above it.
  double min_probability = 0.01;  ///< List the pairs with at least this p_edge.
  int permutations = 0;
  int bootstrap = 0;
  bool no_values = false;  ///< Keep no data values for the scatter plots.

  std::uint64_t seed = 1;
  int threads = 0;  ///< 0 uses every core. Never changes a result.
};

/// The causal order as the user gave it. Default: unknown.
struct Order {
  bool columns = false;                         ///< The order of the data's columns.
  std::vector<std::vector<std::string>> tiers;  ///< Otherwise tiers of names, earliest first.
  std::string source = "the order";
};

struct FitInput {
  std::vector<Table> data;  ///< One table, or one a group.
  Texts group_names;        ///< For one table a group: their names.
  std::optional<Table> samples;
  Texts variables;  ///< Use these only. Empty: all.
  Order order;
  std::optional<Table> prior;          ///< from, to, probability
  std::optional<Table> interventions;  ///< group, target
  std::optional<Table> start;          ///< from, to, and state with two groups
};

}  // namespace deltadag
