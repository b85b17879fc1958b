#include "deltadag/published/search.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/published/candidate_lists.hpp"
#include "deltadag/published/search_findings.hpp"
#include "deltadag/published/stochastic_search.hpp"

namespace deltadag {
namespace {

constexpr int kLeastDefaultModels = 1000;
constexpr int kModelsPerNeighbour = 10;
constexpr int kMostModels = 10'000'000;
constexpr int kMostGlobalNeighbours = 20'000;
constexpr int kJumpPeriod = 100;
constexpr double kNegligible = 1e-4;

void check_request(const Study& study, const Knowledge& knowledge, const FitOptions& options,
                   bool has_target) {
  if (count(study.groups) > 2) {
    throw InputError(
        "The published searches take one or two groups, and the data have {}: choose two with "
        "--groups, or add --separate, or use the default method.",
        study.groups.size());
  }
  if (!has_target && !knowledge.has_full_order()) {
    throw InputError(
        "The published searches need a causal order of all variables: give --order columns, or "
        "--order FILE with one name a line; the default method needs no order.");
  }
  if (std::any_of(knowledge.intervened.begin(), knowledge.intervened.end(),
                  [](GroupSet s) { return s != 0; })) {
    throw InputError(
        "The published searches do not model interventions: leave out --interventions, or use "
        "the default method.");
  }
  if (options.model_prior == ModelPrior::learned) {
    throw InputError("The published searches do not learn their prior: use --model-prior split or uniform.");
  }
  if (options.models > kMostModels) throw InputError("--models must be at most {}.", kMostModels);
  if (study.dof() <= 2.0 * options.moment + 2) {
    throw InputError("--moment {} needs more than {} degrees of freedom, and the data have {:g}: lower it.",
                     options.moment, 2.0 * options.moment + 2, study.dof());
  }
  const int largest_move = count(study.groups);
  if (!ProductMoment::is_feasible(options.moment, largest_move)) {
    throw InputError("--moment {} is too high to compute: lower it.", options.moment);
  }
  const double pairs = study.size() * (study.size() - 1.0) / 2;
  const double neighbours = pairs * (edge_states(count(study.groups)) - 1);
  if (options.method == Method::global_search && !has_target && neighbours > kMostGlobalNeighbours) {
    throw InputError(
        "global-search takes at most 200 variables with one group and 100 with two, and the "
        "data have {}: use local-search.",
        study.size());
  }
}

/// Every move is scored from the base model, so a search cannot leave one that the data cannot score.
void check_base_model(const Study& study, ModelSpace& space) {
  const std::vector<Choice> base = space.base_model();
  for (const Choice choice : base) {
    const int child = space.candidate(choice.candidate).arc.child;
    if (space.can_score(base, child)) continue;
    throw InputError(
        "The parents that --start or --prior give '{}' are collinear, or too many for the rows: "
        "remove some.",
        study.variables[child]);
  }
}

/// By tier. Without a full order only the target has parents, so it goes last.
std::vector<int> order_of(const Knowledge& knowledge, std::optional<int> target) {
  std::vector<int> order(knowledge.tier.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int a, int b) { return knowledge.tier[a] < knowledge.tier[b]; });
  if (!knowledge.has_full_order()) {
    std::stable_partition(order.begin(), order.end(), [&](int node) { return node != target; });
  }
  return order;
}

}  // namespace

PublishedResult published_search(const Study& study, const Gram& gram, const Knowledge& knowledge,
                                 const FitOptions& options, const std::optional<Table>& start,
                                 std::optional<int> target, Workers& workers) {
  check_request(study, knowledge, options, target.has_value());
  const CandidateLists lists(study, knowledge, start);
  const bool global = options.method == Method::global_search;
  const bool split_prior = options.model_prior == ModelPrior::automatic
                               ? gram.groups() == 1
                               : options.model_prior == ModelPrior::split;

  PublishedResult result;
  result.posterior.order = order_of(knowledge, target);
  const std::vector<int> children = target ? std::vector{*target} : result.posterior.order;
  const bool one_a_child = !global || target;
  Texts names;
  for (const int child : children) names.push_back(study.variables[child]);
  if (!one_a_child) names = {"the whole graph"};

  std::vector<SearchFindings> searches(names.size());
  workers.for_each("Searching", count(searches), [&](int unit) {
    std::vector<Candidate> candidates;
    for (const int child : one_a_child ? std::span(children).subspan(unit, 1) : std::span(children)) {
      lists.append(child, candidates);
    }
    ModelSpace space(gram, std::move(candidates), options.moment, split_prior);
    check_base_model(study, space);
    const int neighbours = neighbours_in(space);
    const int scaled = std::max(kLeastDefaultModels, kModelsPerNeighbour * neighbours);
    const SearchPlan plan{options.models > 0 ? options.models : scaled, global ? kJumpPeriod : 0};
    const VisitedModels visited =
        stochastic_search(space, plan, Random(options.seed).stream(names[unit]), workers);
    searches[unit] = findings_of(space, visited, std::min(options.min_probability, kNegligible),
                                 one_a_child ? children[unit] : -1);
    searches[unit].had_no_room = space.size() > 1 && plan.models <= neighbours + 1;
  });

  result.posterior.nodes.resize(study.size());
  for (SearchFindings& search : searches) {
    std::move(search.edges.begin(), search.edges.end(), std::back_inserter(result.posterior.edges));
    for (const auto& [child, p] : search.parents_differ) result.posterior.nodes[child].p_parents_differ = p;
  }
  result.models = models_table(study, searches);
  result.notes = search_notes(searches, names);
  return result;
}

}  // namespace deltadag
