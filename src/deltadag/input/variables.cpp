#include "deltadag/input/variables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <unordered_set>

#include "deltadag/base/error.hpp"
#include "deltadag/input/limits.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/orientation.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

/// Keeps the variables that `header` has too. Exact matches go first, so that "a" never takes "A" from "A".
void match_header(std::vector<VariablePlaces>& variables, const Header& header, Texts& unshared) {
  const NameIndex index(header.names);
  std::vector<bool> taken(header.names.size());
  const std::size_t matched = variables.empty() ? 0 : variables.front().columns.size() + 1;
  for (const bool exact : {true, false}) {
    for (VariablePlaces& variable : variables) {
      const auto column = index.find(variable.name);
      if (!column || taken[*column] || (header.names[*column] == variable.name) != exact) continue;
      taken[*column] = true;
      variable.columns.push_back(*column);
    }
  }
  for (const VariablePlaces& variable : variables) {
    if (variable.columns.size() < matched) unshared.push_back(variable.name);
  }
  std::erase_if(variables, [&](const VariablePlaces& variable) { return variable.columns.size() < matched; });
  for (int j = 0; j < count(taken); ++j) {
    if (!taken[j]) unshared.push_back(header.names[j]);
  }
}

void keep_marked(std::vector<VariablePlaces>& variables, const std::vector<bool>& marked, Texts& unused) {
  std::vector<VariablePlaces> kept;
  for (int j = 0; j < count(variables); ++j) {
    if (marked[j]) {
      kept.push_back(std::move(variables[j]));
    } else {
      unused.push_back(std::move(variables[j].name));
    }
  }
  variables = std::move(kept);
}

NameIndex index_of(const std::vector<VariablePlaces>& variables) {
  Texts names;
  for (const VariablePlaces& variable : variables) names.push_back(variable.name);
  return NameIndex(std::move(names));
}

void keep_requested(std::vector<VariablePlaces>& variables, const Texts& requested, Texts& unused) {
  const NameIndex index = index_of(variables);
  std::vector<bool> marked(variables.size());
  Texts unknown;
  for (const std::string& name : index.mend(requested)) {
    if (name == requested.front() && index.is_heading(name)) continue;
    if (const auto found = index.find(name)) {
      marked[*found] = true;
    } else {
      unknown.push_back(name);
    }
  }
  if (!unknown.empty()) {
    throw InputError(
        "--variables: there is no variable {}. {}{}", quote(unknown.front()),
        index.suggestion(unknown.front()),
        unknown.size() == 1 ? "" : fmt::format(" In all, these are unknown: {}.", name_some(unknown)));
  }
  keep_marked(variables, marked, unused);
}

}  // namespace

std::vector<VariablePlaces> match_variables(const std::vector<Header>& headers, const Texts& requested,
                                            Dataset& data) {
  const Header& first = headers.front();
  std::vector<VariablePlaces> variables;
  variables.reserve(first.names.size());
  for (int j = 0; j < count(first.names); ++j) variables.push_back({first.names[j], {j}});

  Texts unshared;
  for (int t = 1; t < count(headers); ++t) {
    match_header(variables, headers[t], unshared);
    if (count(variables) >= 2) continue;
    throw InputError("{} and {} share fewer than two columns: one has {}; the other {}. {}", first.source,
                     headers[t].source, name_some(first.names), name_some(headers[t].names), kTransposeHint);
  }
  std::unordered_set<std::string> seen;
  std::erase_if(unshared, [&](const std::string& name) { return !seen.insert(name).second; });
  data.unused.insert(data.unused.end(), unshared.begin(), unshared.end());

  if (!requested.empty()) {
    keep_requested(variables, requested, data.unused);
  } else if (!unshared.empty()) {
    data.notes.push_back({"unshared_columns",
                          fmt::format("Left out, since not every table has them: {}.", name_some(unshared)),
                          unshared, true});
  }
  return variables;
}

void keep_most_variable(std::vector<VariablePlaces>& variables, const FitOptions& options,
                        const std::function<double(const VariablePlaces&)>& variance, Dataset& data) {
  const int available = count(variables);
  if (options.top > 0 && options.top < available) {
    Numbers variances;
    for (const VariablePlaces& variable : variables) variances.push_back(variance(variable));
    if (const auto target = index_of(variables).find(options.target)) {
      variances[*target] = std::numeric_limits<double>::infinity();
    }
    std::vector<int> ranked(available);
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, [&](int a, int b) { return variances[a] > variances[b]; });
    std::vector<bool> marked(available);
    for (int rank = 0; rank < options.top; ++rank) marked[ranked[rank]] = true;
    keep_marked(variables, marked, data.unused);
    data.notes.push_back({"top_variables",
                          fmt::format("Kept the {} most variable of {} variables.", options.top, available),
                          {}});
  }
  if (count(variables) < 2) {
    throw InputError(
        "A graph needs at least two variables, not {}. Each needs a column of its own: reshape a long table "
        "to a wide one.",
        variables.size());
  }
  if (count(variables) > kMaxVariables) {
    throw InputError("There are {} variables; the limit is {}. Choose some with --top or --variables.",
                     variables.size(), kMaxVariables);
  }
}

}  // namespace deltadag
