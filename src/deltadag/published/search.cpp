#include "deltadag/published/search.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/published/given_model.hpp"
#include "deltadag/published/stochastic_search.hpp"

namespace deltadag {
namespace {

constexpr int kLeastDefaultModels = 1000;
constexpr int kModelsPerNeighbour = 10;
constexpr int kMostModels = 10'000'000;
constexpr int kMostGlobalNeighbours = 20'000;
constexpr int kJumpPeriod = 100;
constexpr int kBestModels = 5;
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

/// The edges that each child may have, with the user's beliefs and base graph.
class CandidateLists {
 public:
  CandidateLists(const Study& study, const Knowledge& knowledge, const std::optional<Table>& start)
      : study_(study), knowledge_(knowledge), beliefs_(study.size()), start_(study.size()) {
    for (const EdgeBelief& belief : knowledge.beliefs) beliefs_[belief.child].push_back(belief);
    if (!start) return;
    start_ = read_model(*start, study);
    for (int child = 0; child < study.size(); ++child) {
      for (const GivenParent& given : start_[child]) check_start(*start, {given.parent, child});
    }
  }

  void append(int child, std::vector<Candidate>& candidates) const {
    std::vector<Candidate> all;
    all.reserve(study_.size());
    for (int parent = 0; parent < study_.size(); ++parent) all.push_back({{parent, child}});
    for (const EdgeBelief& belief : beliefs_[child]) {
      all[belief.parent].belief = belief.probability;
      if (all[belief.parent].required()) all[belief.parent].start = EdgeState::shared;
    }
    for (const GivenParent& given : start_[child]) all[given.parent].start = given.state;
    std::erase_if(all,
                  [&](auto& c) { return c.belief == 0 || !knowledge_.tiers_allow(c.arc.parent, child); });
    // In causal order, so that the order of the columns cannot change a result.
    std::stable_sort(all.begin(), all.end(), [&](auto& a, auto& b) {
      return knowledge_.tier[a.arc.parent] < knowledge_.tier[b.arc.parent];
    });
    candidates.insert(candidates.end(), all.begin(), all.end());
  }

 private:
  void check_start(const Table& start, Arc arc) const {
    const auto forbids = [&](const EdgeBelief& b) { return b.parent == arc.parent && b.probability == 0; };
    const bool forbidden = std::any_of(beliefs_[arc.child].begin(), beliefs_[arc.child].end(), forbids);
    if (!forbidden && knowledge_.tiers_allow(arc.parent, arc.child)) return;
    throw InputError("{}: the {} forbids the edge '{}' -> '{}'; remove it.", start.source,
                     forbidden ? "prior" : "order", study_.variables[arc.parent],
                     study_.variables[arc.child]);
  }

  const Study& study_;
  const Knowledge& knowledge_;
  std::vector<std::vector<EdgeBelief>> beliefs_;
  GivenModel start_;
};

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

struct RankedEdge {
  int rank;
  double probability;
  Arc arc;  ///< -1 where a model without edges has no such end.
  State state;
};

/// What is kept of one search.
struct Findings {
  std::vector<EdgePosterior> edges;
  std::vector<std::pair<int, double>> parents_differ;
  std::vector<RankedEdge> best;
  bool had_no_room = false;
  bool left_models_out = false;
};

std::vector<EdgePosterior> probable_edges(const ModelSpace& space, const VisitedModels& visited,
                                          double least) {
  std::vector<EdgePosterior> edges;
  for (int i = 0; i < space.size(); ++i) {
    if (visited.present_weights()[i] < least * visited.total()) continue;
    EdgePosterior& edge = edges.emplace_back();
    edge.parent = space.candidate(i).arc.parent;
    edge.child = space.candidate(i).arc.child;
    for (int s = 1; s < space.states(); ++s) {
      const auto state = static_cast<EdgeState>(s);
      edge.states.push_back({to_state(state, space.groups()), visited.probability({i, state})});
    }
  }
  return edges;
}

std::vector<std::pair<int, double>> parents_differ(const ModelSpace& space, const VisitedModels& visited) {
  std::map<int, std::pair<int, double>> by_child;  // The last model counted, and the sum.
  for (int number = 0; number < visited.size(); ++number) {
    const double probability = visited.probability(number);
    for (const Choice choice : visited.model(number)) {
      if (choice.state == EdgeState::shared) continue;
      auto& [counted, sum] = by_child[space.candidate(choice.candidate).arc.child];
      if (std::exchange(counted, number + 1) != number + 1) sum += probability;
    }
  }
  std::vector<std::pair<int, double>> sums;
  sums.reserve(by_child.size());
  for (const auto& [child, tally] : by_child) sums.emplace_back(child, std::min(tally.second, 1.0));
  return sums;
}

std::vector<RankedEdge> best_models(const ModelSpace& space, const VisitedModels& visited, int only_child) {
  std::vector<RankedEdge> rows;
  int rank = 0;
  for (const int number : visited.best(kBestModels)) {
    const double probability = visited.probability(number);
    std::vector<Choice> model(visited.model(number).begin(), visited.model(number).end());
    std::sort(model.begin(), model.end(), [](Choice a, Choice b) { return a.candidate < b.candidate; });
    ++rank;
    if (model.empty()) rows.push_back({rank, probability, {-1, only_child}, {}});
    for (const Choice choice : model) {
      rows.push_back(
          {rank, probability, space.candidate(choice.candidate).arc, to_state(choice.state, space.groups())});
    }
  }
  return rows;
}

Table models_table(const Study& study, const std::vector<Findings>& searches) {
  const auto name = [&](int node) { return node < 0 ? std::string() : study.variables[node]; };
  Numbers rank;
  Numbers probability;
  Texts from;
  Texts to;
  Texts state;
  for (const Findings& search : searches) {
    for (const RankedEdge& row : search.best) {
      rank.push_back(row.rank);
      probability.push_back(row.probability);
      from.push_back(name(row.arc.parent));
      to.push_back(name(row.arc.child));
      state.push_back(row.state.empty() ? "" : pattern_of(row.state, count(study.groups)));
    }
  }
  Table table;
  table.add("rank", std::move(rank));
  table.add("probability", std::move(probability));
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  if (count(study.groups) > 1) table.add("state", std::move(state));
  return table;
}

Notes search_notes(const std::vector<Findings>& searches, const Texts& names) {
  Texts cramped;
  Texts limited;
  for (int i = 0; i < count(searches); ++i) {
    if (searches[i].had_no_room) cramped.push_back(names[i]);
    if (searches[i].left_models_out) limited.push_back(names[i]);
  }
  Notes notes;
  if (!cramped.empty()) {
    notes.push_back({"too_few_models",
                     fmt::format("--models leaves no room beyond the neighbours of the base model for {}. "
                                 "Raise it, or leave it out.",
                                 name_some(cramped)),
                     cramped, true});
  }
  if (!limited.empty()) {
    notes.push_back({"models_left_out",
                     fmt::format("Some models for {} have collinear parents or too many for the rows, and "
                                 "were left out.",
                                 name_some(limited)),
                     limited, true});
  }
  return notes;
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

  std::vector<Findings> searches(names.size());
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
    searches[unit] = {probable_edges(space, visited, std::min(options.min_probability, kNegligible)),
                      parents_differ(space, visited),
                      best_models(space, visited, one_a_child ? children[unit] : -1),
                      space.size() > 1 && plan.models <= neighbours + 1, visited.size() < visited.seen()};
  });

  result.posterior.nodes.resize(study.size());
  for (Findings& search : searches) {
    std::move(search.edges.begin(), search.edges.end(), std::back_inserter(result.posterior.edges));
    for (const auto& [child, p] : search.parents_differ) result.posterior.nodes[child].p_parents_differ = p;
  }
  result.models = models_table(study, searches);
  result.notes = search_notes(searches, names);
  return result;
}

}  // namespace deltadag
