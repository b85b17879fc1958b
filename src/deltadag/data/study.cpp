#include "deltadag/data/study.hpp"

#include <algorithm>
#include <utility>

namespace deltadag {
namespace {

template <class Value>
void select_items(std::vector<Value>& items, std::span<const int> kept) {
  if (items.empty()) return;
  std::vector<Value> selected;
  selected.reserve(kept.size());
  for (const int index : kept) selected.push_back(std::move(items[index]));
  items = std::move(selected);
}

// In place, since the data may take much of the memory. `source` is a permutation.
void permute_columns(Matrix& values, std::vector<int> source) {
  for (int start = 0; start < count(source); ++start) {
    int at = start;
    for (; source[at] != start; at = std::exchange(source[at], at)) {
      std::swap_ranges(values.column(at).begin(), values.column(at).end(), values.column(source[at]).begin());
    }
    source[at] = at;
  }
}

}  // namespace

void select_variables(Study& study, std::span<const int> kept) {
  std::vector<bool> stays(study.size());
  for (const int variable : kept) stays[variable] = true;
  std::vector<int> source(kept.begin(), kept.end());
  for (int variable = 0; variable < study.size(); ++variable) {
    if (stays[variable]) continue;
    source.push_back(variable);
    study.unused.push_back(study.variables[variable]);
  }
  select_items(study.variables, kept);
  select_items(study.scale, kept);
  for (Group& group : study.groups) {
    permute_columns(group.values, source);
    group.values.keep_columns(count(kept));
    select_items(group.unseen_squares, kept);
    select_items(group.missing, kept);
    select_items(group.means, kept);
  }
}

}  // namespace deltadag
