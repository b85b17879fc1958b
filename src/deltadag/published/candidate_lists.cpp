#include "deltadag/published/candidate_lists.hpp"

#include <algorithm>

#include "deltadag/base/error.hpp"

namespace deltadag {

CandidateLists::CandidateLists(const Study& study, const Knowledge& knowledge,
                               const std::optional<Table>& start)
    : study_(study), knowledge_(knowledge), beliefs_(study.size()), start_(study.size()) {
  for (const EdgeBelief& belief : knowledge.beliefs) beliefs_[belief.child].push_back(belief);
  if (!start) return;
  start_ = read_model(*start, study);
  for (int child = 0; child < study.size(); ++child) {
    for (const GivenParent& given : start_[child]) check_start(*start, {given.parent, child});
  }
}

void CandidateLists::append(int child, std::vector<Candidate>& candidates) const {
  std::vector<Candidate> all;
  all.reserve(study_.size());
  for (int parent = 0; parent < study_.size(); ++parent) all.push_back({{parent, child}});
  for (const EdgeBelief& belief : beliefs_[child]) {
    all[belief.parent].belief = belief.probability;
    if (all[belief.parent].required()) all[belief.parent].start = EdgeState::shared;
  }
  for (const GivenParent& given : start_[child]) all[given.parent].start = given.state;
  std::erase_if(all, [&](auto& c) { return c.belief == 0 || !knowledge_.tiers_allow(c.arc.parent, child); });
  // In causal order, so that the order of the columns cannot change a result.
  std::stable_sort(all.begin(), all.end(), [&](auto& a, auto& b) {
    return knowledge_.tier[a.arc.parent] < knowledge_.tier[b.arc.parent];
  });
  candidates.insert(candidates.end(), all.begin(), all.end());
}

void CandidateLists::check_start(const Table& start, Arc arc) const {
  const auto forbids = [&](const EdgeBelief& b) { return b.parent == arc.parent && b.probability == 0; };
  const bool forbidden = std::any_of(beliefs_[arc.child].begin(), beliefs_[arc.child].end(), forbids);
  if (!forbidden && knowledge_.tiers_allow(arc.parent, arc.child)) return;
  throw InputError("{}: the {} forbids the edge '{}' -> '{}'; remove it.", start.source,
                   forbidden ? "prior" : "order", study_.variables[arc.parent], study_.variables[arc.child]);
}

}  // namespace deltadag
