#include "deltadag/search/survey.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace deltadag {
namespace {

// The probability that all unlisted candidates together may hold in one scan.
constexpr double kUnlistedShare = 0.01;

}  // namespace

void Survey::prefetch(std::span<Node* const> nodes) {
  if (gram_->is_stored()) return;
  std::vector<int> wanted;
  for (const Node* node : nodes) {
    wanted.push_back(node->child());
    for (const Term& term : node->model.terms) wanted.push_back(node->score.list().variable(term.parent));
  }
  rows_->prefetch(wanted);
}

const ScanOutput& Survey::scan(Node& node, const NodeModel& base, int candidates, const Window& window) {
  scanner_.aim(node.score, base, window);
  const ScanOutput& output = scanner_.weigh_all(*gram_, *rows_, candidates);
  if (output.exact_fit && node.identity.empty()) {
    std::vector<int> variables(candidates);
    std::iota(variables.begin(), variables.end(), 0);
    node.identity = scanner_.identity(*gram_, variables);
  }
  return output;
}

void Survey::keep_probable(const Node& node, int most, Findings& findings) {
  for (const int variable : node.score.list().variables()) probabilities_[variable] = 0;
  double unlisted = 0;
  ranked_.clear();
  for (int variable = 0; variable < count(probabilities_); ++variable) {
    unlisted += probabilities_[variable];
    if (probabilities_[variable] > kUnlistedShare / 100) ranked_.push_back(variable);
  }
  const auto last = ranked_.begin() + std::min(most, count(ranked_));
  std::partial_sort(ranked_.begin(), last, ranked_.end(), [&](int a, int b) {
    return std::pair(probabilities_[a], b) > std::pair(probabilities_[b], a);
  });
  for (auto next = ranked_.begin(); next != last; ++next) {
    if (unlisted < kUnlistedShare && probabilities_[*next] < kUnlistedShare / 4) break;
    unlisted -= probabilities_[*next];
    findings.variables.push_back(*next);
    findings.probability += probabilities_[*next];
  }
}

Survey::Findings Survey::run(Node& node, int candidates, const Window& window, int most,
                             std::vector<float>* sums) {
  Findings findings;
  if (node.score.most_terms() <= 0) return findings;
  probabilities_.resize(candidates);
  const ScanOutput& joining = scan(node, node.model, candidates, window);
  for (int v = 0; v < candidates; ++v) probabilities_[v] = 1 / (joining.total[v] + joining.absent);
  for (int s = 0; sums && s < joining.states; ++s) {
    const double* weights = &joining.by_state[s * joining.stride];
    float* out = &(*sums)[static_cast<std::size_t>(s) * candidates];
    for (int v = 0; v < candidates; ++v) out[v] += static_cast<float>(weights[v] * probabilities_[v]);
  }
  for (int v = 0; v < candidates; ++v) probabilities_[v] *= joining.total[v];
  keep_probable(node, most, findings);
  // While parents are plainly missing, there is no use in looking for their rivals.
  if (findings.probability > 2) return findings;
  node.get_parents(ranked_);
  std::sort(ranked_.begin(), ranked_.end());
  if (std::exchange(node.rivalled, ranked_) == ranked_) return findings;

  for (int t = 0; t < count(node.model.terms); ++t) {
    const int place = node.model.terms[t].parent;
    if (!node.model.leads(t) || node.score.own_odds(place) == NodeKnowledge::kRequired) continue;
    base_ = node.model;
    node.score.remove(base_, place);
    const ScanOutput& replacing = scan(node, base_, candidates, window);
    const double share = 1 / (replacing.sum + replacing.absent);
    for (int v = 0; v < candidates; ++v) probabilities_[v] = replacing.total[v] * share;
    keep_probable(node, most, findings);
  }
  return findings;
}

}  // namespace deltadag
