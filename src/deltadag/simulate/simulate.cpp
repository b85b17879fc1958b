#include "deltadag/simulate/simulate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/network_table.hpp"
#include "deltadag/simulate/given_network.hpp"
#include "deltadag/simulate/inversions.hpp"
#include "deltadag/simulate/random_model.hpp"

namespace deltadag {
namespace {

constexpr double kMostValues = 5e8;

void check_simulation(const SimulateInput& input, const SimulateOptions& options) {
  check_ranges(options);
  if (options.edges && options.density) throw InputError("Give --edges or --density, not both.");
  if (options.weights.empty() || std::count(options.weights.begin(), options.weights.end(), 0) > 0) {
    throw InputError("--weights must be numbers other than 0, such as 0.4,0.8.");
  }
  const SimulateOptions usual;
  if (options.mixed && options.weights != usual.weights)
    throw InputError("Give --weights or --mixed, not both.");
  if (input.noise && !input.network)
    throw InputError("--noise describes the nodes of a --network; give both.");
  if (input.network && (options.nodes != usual.nodes || options.edges || options.density || options.changed ||
                        options.shared != usual.shared || options.weights != usual.weights || options.mixed ||
                        options.perfect)) {
    throw InputError(
        "--network fixes the graph: leave out --nodes, --edges, --density, --shared, --changed, "
        "--weights, --mixed and --perfect.");
  }
}

Texts numbered_groups(int groups) {
  if (groups < 1 || groups > kMaxGroups) throw InputError("There must be from 1 to {} groups.", kMaxGroups);
  if (groups == 1) return {"all"};
  Texts names;
  for (int k = 0; k < groups; ++k) names.push_back(fmt::format("g{}", k));
  return names;
}

/// Empty where a given network decides.
Texts simulated_groups(const SimulateInput& input, const SimulateOptions& options) {
  const Texts& given = options.groups;
  if (given.empty()) return input.network ? Texts{} : numbered_groups(std::max(2, count(options.rows)));
  const std::string& first = given.front();
  if (given.size() == 1 && !first.empty() && first.find_first_not_of("-0123456789") == std::string::npos) {
    return numbered_groups(first.size() > 3 ? 0 : std::atoi(first.c_str()));
  }
  const std::set<std::string> distinct(given.begin(), given.end());
  if (distinct.size() < given.size() || distinct.contains("") || count(given) > kMaxGroups) {
    throw InputError("--groups takes a number, or up to {} distinct names.", kMaxGroups);
  }
  return given;
}

std::vector<int> rows_by_group(std::vector<int> rows, const Network& network) {
  if (rows.size() == 1) rows.resize(network.groups.size(), rows.front());
  if (rows.size() != network.groups.size()) {
    throw InputError("--rows needs one number, or one for each of {}.", name_some(network.groups));
  }
  const double values = std::accumulate(rows.begin(), rows.end(), 0.0) * count(network.nodes);
  if (values > kMostValues) {
    throw InputError("{:.0f} values are more than the limit of {:.0f}; lower --rows.", values, kMostValues);
  }
  return rows;
}

Matrix standardised_effects(const Network& network, const Matrix& deviations) {
  Matrix effects = network.slopes;
  for (int k = 0; k < effects.columns(); ++k) {
    for (int i = 0; i < effects.rows(); ++i) {
      effects(i, k) *= deviations(network.arcs[i].parent, k) / deviations(network.arcs[i].child, k);
    }
  }
  return effects;
}

/// Slopes compound along paths, until a node's own noise is lost in the rounding of its parents.
Notes check_growth(const LinearModel& model, const Matrix& deviations) {
  constexpr double kWarnAt = 1e4;
  constexpr double kRefuseAt = 1e12;
  Texts swamped;
  for (int node = 0; node < deviations.rows(); ++node) {
    const std::string& name = model.network.nodes[node];
    bool is_swamped = false;
    for (int k = 0; k < deviations.columns(); ++k) {
      const double growth = deviations(node, k) / model.noise(node, k);
      if (!(growth < kRefuseAt)) {
        throw InputError(
            "The slopes compound until the noise of '{}' is lost in rounding; use fewer edges "
            "or smaller slopes.",
            name);
      }
      is_swamped |= growth > kWarnAt;
    }
    if (is_swamped) swamped.push_back(name);
  }
  if (swamped.empty()) return {};
  return {{"nearly_determined",
           fmt::format("The parents of {} leave less than 1e-8 of the variance, so a fit may drop them as "
                       "duplicates. Use fewer edges or smaller slopes.",
                       name_some(swamped)),
           swamped, true}};
}

Table data_table(const Network& network, const std::vector<int>& rows, std::vector<Numbers> columns,
                 const std::vector<int>& column_order) {
  Table table;
  if (rows.size() > 1) {
    if (std::find(network.nodes.begin(), network.nodes.end(), "group") != network.nodes.end()) {
      throw InputError("{}: 'group' names the column of groups; rename that node.", network.source);
    }
    Texts labels;
    for (int k = 0; k < count(rows); ++k) labels.insert(labels.end(), rows[k], network.groups[k]);
    table.add("group", std::move(labels));
  }
  for (const int node : column_order) table.add(network.nodes[node], std::move(columns[node]));
  return table;
}

Table nodes_table(const LinearModel& model, const Matrix& deviations) {
  Table table;
  table.add("variable", model.network.nodes);
  const auto add_columns = [&](const std::string& prefix, const Matrix& values) {
    for (int k = 0; k < values.columns(); ++k) {
      table.add(prefix + model.network.groups[k], Numbers(values.column(k).begin(), values.column(k).end()));
    }
  };
  add_columns("intercept_", model.intercepts);
  add_columns("noise_", model.noise);
  add_columns("sd_", deviations);
  return table;
}

std::string simulation_summary(const Network& network, const std::vector<int>& rows) {
  const int groups = count(rows);
  std::string text = fmt::format("Simulated {} variables.\n", network.nodes.size());
  for (int k = 0; k < groups; ++k) {
    text += fmt::format("  {}: {} rows, {} edges\n", network.groups[k], rows[k], network.arcs_in(k).size());
  }
  if (groups == 1) return text;
  int shared = 0;
  int changed = 0;
  for (const State& state : network.states) {
    if (groups_of(state) == all_of(groups)) ++(state.size() == 1 ? shared : changed);
  }
  return text + fmt::format("Edges: {} shared, {} changed, {} in some groups only.\n", shared, changed,
                            count(network.arcs) - shared - changed);
}

}  // namespace

Simulation simulate(const SimulateInput& input, const SimulateOptions& options, const Host& host) {
  check_simulation(input, options);
  const Random random(options.seed);
  const Texts groups = simulated_groups(input, options);
  LinearModel model = input.network ? model_from_tables(*input.network, input.noise, groups)
                                    : random_model(options, groups, random.stream("model"));
  Network& network = model.network;
  const int nodes = count(network.nodes);
  if (nodes > kMostSimulatedNodes)
    throw InputError("{} has more than {} nodes.", network.source, kMostSimulatedNodes);
  const std::vector<int> rows = rows_by_group(options.rows, network);

  Workers workers(options.threads, host);
  const Matrix deviations = standard_deviations(model, workers);
  Simulation result;
  result.notes = check_growth(model, deviations);
  network.effects = standardised_effects(network, deviations);

  std::vector<int> column_order(nodes);
  std::iota(column_order.begin(), column_order.end(), 0);
  if (options.shuffle) random.stream("columns").shuffle(column_order);
  result.data =
      data_table(network, rows, draw_rows(model, rows, random.stream("rows"), workers), column_order);
  result.truth = network_table(network);
  result.nodes = nodes_table(model, deviations);
  for (const int node : order_with_inversions(nodes, options.inversions, random.stream("order"))) {
    result.order.push_back(network.nodes[node]);
  }
  result.summary = simulation_summary(network, rows);
  return result;
}

}  // namespace deltadag
