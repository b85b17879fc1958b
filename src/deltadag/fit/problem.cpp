#include "deltadag/fit/problem.hpp"

#include <algorithm>
#include <numeric>

#include "deltadag/base/error.hpp"
#include "deltadag/base/random.hpp"
#include "deltadag/fit/memory.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/input/assemble.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/resolve.hpp"
#include "deltadag/prepare/prepare.hpp"

namespace deltadag {
namespace {

// All of the problem but its study.
void renumber(Problem& problem, const std::vector<int>& kept) {
  problem.knowledge = select_variables(problem.knowledge, kept);
  std::vector<int> columns;
  columns.reserve(kept.size());
  for (const int variable : kept) columns.push_back(problem.columns[variable]);
  problem.columns = std::move(columns);
}

std::vector<int> search_order(const Problem& problem) {
  std::vector<std::uint64_t> keys(problem.study.size());
  for (int v = 0; v < problem.study.size(); ++v) {
    keys[v] =
        problem.ordered ? problem.knowledge.tier[v] : Random(0).stream(problem.study.variables[v]).bits();
  }
  std::vector<int> order = problem.columns;
  std::sort(order.begin(), order.end(), [&](int a, int b) { return keys[a] < keys[b]; });
  return order;
}

int find_target(const Study& study, const std::string& name) {
  Texts names = study.variables;
  names.insert(names.end(), study.unused.begin(), study.unused.end());
  const int target = NameIndex(std::move(names)).at(name, "--target");
  if (target >= study.size()) {
    throw InputError(
        "--target '{}' is not among the variables fitted: it was not selected, or is constant, "
        "mostly missing or a copy of others.",
        name);
  }
  return target;
}

}  // namespace

Problem pose_problem(FitInput input, const FitOptions& options, const Host& host, Workers& workers) {
  validate(options);
  Dataset data = assemble(input, options);
  check_memory(data, options, host.available_memory);

  Problem problem;
  Study& study = problem.study = prepare_study(std::move(data), options.transform, workers);
  problem.knowledge = resolve_knowledge(input, study, study.notes);
  problem.start = std::move(input.start);
  problem.ordered = problem.knowledge.has_full_order();
  problem.targeted = !options.target.empty();
  problem.columns.resize(study.size());
  std::iota(problem.columns.begin(), problem.columns.end(), 0);

  std::vector<int> kept = search_order(problem);
  if (problem.targeted) {
    const int target = find_target(study, options.target);
    std::erase_if(kept, [&](int v) { return !problem.knowledge.tiers_allow(v, target); });
    if (kept.empty())
      throw InputError("--target '{}' is first in the order, so it has no parents.", options.target);
    kept.push_back(target);
  }
  select_variables(study, kept);
  renumber(problem, kept);
  if (problem.targeted) {
    problem.ordered = true;
    std::iota(problem.knowledge.tier.begin(), problem.knowledge.tier.end(), 0);
    std::erase_if(problem.knowledge.beliefs,
                  [&](const EdgeBelief& b) { return b.child != problem.first_child(); });
  }
  return problem;
}

void break_identities(Problem& problem, std::vector<Identity> identities) {
  const std::string last = problem.study.variables.back();
  renumber(problem, break_identities(problem.study, std::move(identities)));
  if (problem.targeted && problem.study.variables.back() != last) {
    throw InputError(
        "--target '{}' is an exact linear function of other variables: leave one of them out. {}", last,
        problem.study.notes.back().message);
  }
}

Problem with_groups(const Problem& problem, std::vector<Group> groups) {
  const Study& study = problem.study;
  return {{study.variables, study.unused, study.scale, std::move(groups), study.has_rows, {}},
          problem.knowledge,
          problem.columns,
          problem.ordered,
          problem.targeted,
          problem.start};
}

}  // namespace deltadag
