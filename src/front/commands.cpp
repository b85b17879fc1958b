#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/fit.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/graph/query.hpp"
#include "deltadag/input/text.hpp"
#include "deltadag/published/compare.hpp"
#include "deltadag/simulate/evaluate.hpp"
#include "deltadag/simulate/simulate.hpp"
#include "front/data_input.hpp"
#include "front/graph_input.hpp"
#include "front/messages.hpp"
#include "front/operations.hpp"
#include "front/result_value.hpp"
#include "store/memory.hpp"

namespace deltadag::front {
namespace {

/// "columns", or a list of which each item is a name or a tier of names.
Order order_in(Value value) {
  Order order;
  if (const auto* word = value.as<std::string>()) {
    if (*word != "columns") {
      throw InputError("--order is \"columns\" or a list of names, causes first; not {}.", quote(*word));
    }
    order.columns = true;
  } else if (const auto* names = value.as<Texts>()) {
    for (const std::string& name : *names) order.tiers.push_back({name});
  } else if (value.given()) {
    auto* named = value.as<Record>();
    const List* tiers = named ? &named->values : value.as<List>();
    if (!tiers) throw InputError("--order must be a list of names, or of tiers of names, causes first.");
    for (const Value& tier : *tiers) order.tiers.push_back(words_in(tier, "order"));
  }
  return order;
}

std::optional<Table> take_graph_table(Arguments& arguments, const std::string& name,
                                      const Texts& variables = {}) {
  Value value = arguments.take(name);
  return value.given() ? std::optional(graph_in(std::move(value), name, variables).table) : std::nullopt;
}

Host with_memory(Host host) {
  host.available_memory = available_memory();
  return host;
}

}  // namespace

Value run_fit(Arguments& arguments, const Host& host) {
  FitOptions options;
  FitInput input = take_data(arguments, options);
  input.order = order_in(arguments.take("order"));
  input.prior = arguments.table("prior");
  input.interventions = arguments.table("interventions");
  input.start = take_graph_table(arguments, "start", variables_in(input, options));
  arguments.refuse_others();
  validate(options);

  Result result = fit(std::move(input), options, with_memory(host));
  Texts warnings = warnings_in(result.run.notes);
  Record answer = result_value(std::move(result));
  answer.add("warnings", std::move(warnings));
  return answer;
}

Value run_compare(Arguments& arguments, const Host& host) {
  CompareOptions options;
  FitInput input = take_data(arguments, options.data, "Data");
  arguments.fill(options);
  const Texts variables = variables_in(input, options.data);
  const GivenGraph a = graph_in(arguments.require("a"), "a", variables);
  const GivenGraph b = graph_in(arguments.require("b"), "b", variables);
  arguments.refuse_others();

  Comparison comparison = compare(std::move(input), a.table, b.table, options, with_memory(host));
  Record answer;
  answer.add("log_bf", comparison.log_bf);
  answer.add("nodes", DataFrame{std::move(comparison.nodes)});
  answer.add("summary", flags_as_arguments(comparison.summary));
  answer.add("warnings", warnings_in(comparison.notes));
  return answer;
}

Value run_simulate(Arguments& arguments, const Host& host) {
  SimulateOptions options;
  arguments.fill(options);
  SimulateInput input{take_graph_table(arguments, "network"), arguments.table("noise")};
  arguments.refuse_others();

  Simulation simulation = simulate(input, options, with_memory(host));
  Record answer;
  answer.add("data", DataFrame{std::move(simulation.data)});
  answer.add("truth", DataFrame{std::move(simulation.truth)});
  answer.add("nodes", DataFrame{std::move(simulation.nodes)});
  answer.add("order", std::move(simulation.order));
  answer.add("summary", flags_as_arguments(simulation.summary));
  answer.add("warnings", warnings_in(simulation.notes));
  return answer;
}

Value run_evaluate(Arguments& arguments, const Host& /*host*/) {
  EvaluateOptions options;
  arguments.fill(options);
  GivenGraph estimate = graph_in(arguments.require("estimate"), "estimate");
  GivenGraph truth = graph_in(arguments.require("truth"), "truth");
  arguments.refuse_others();

  EvaluateInput input;
  input.estimate = std::move(estimate.table);
  if (estimate.edges) input.graphs = std::exchange(input.estimate, std::move(*estimate.edges));
  input.truth = std::move(truth.table);
  input.variables = std::move(estimate.variables);
  input.true_variables = std::move(truth.variables);

  Evaluation evaluation = evaluate(input, options);
  Record answer;
  answer.add("scores", DataFrame{std::move(evaluation.scores)});
  answer.add("curves", DataFrame{std::move(evaluation.curves)});
  answer.add("distances", DataFrame{std::move(evaluation.distances)});
  answer.add("summary", flags_as_arguments(evaluation.summary));
  return answer;
}

Value run_graph(Arguments& arguments, const Host& /*host*/) {
  GraphOptions options;
  arguments.fill(options);
  GivenGraph graph = graph_in(arguments.require("graph"), "graph");
  const GraphInput input{std::move(graph.table), take_graph_table(arguments, "other"),
                         std::move(graph.variables)};
  arguments.refuse_others();
  return DataFrame{query_graph(input, options)};
}

}  // namespace deltadag::front
