#include "deltadag/published/visited_models.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "deltadag/base/random.hpp"

namespace deltadag {

VisitedModels::VisitedModels(int candidates, int states, int capacity)
    : slots_(std::bit_ceil(2 * static_cast<std::size_t>(capacity))), weights_(candidates, states) {
  records_.reserve(capacity);
}

VisitedModels::Key VisitedModels::key_of(Choice choice) {
  if (choice.state == EdgeState::absent) return 0;
  return Random(choice.candidate * kEdgeStates + static_cast<int>(choice.state)).bits();
}

VisitedModels::Key VisitedModels::key_of(ModelView model) {
  Key key = 0;
  for (const Choice choice : model) key ^= key_of(choice);
  return key;
}

std::size_t VisitedModels::slot_of(Key key) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = key & mask;
  while (slots_[slot].number && slots_[slot].key != key) slot = (slot + 1) & mask;
  return slot;
}

std::optional<int> VisitedModels::find(Key key) const { return slots_[slot_of(key)].number; }

void VisitedModels::add(ModelView model, Key key, double score) {
  ++seen_;
  slots_[slot_of(key)] = {key, std::isinf(score) ? kUnscored : size()};
  if (std::isinf(score)) return;
  choices_.insert(choices_.end(), model.begin(), model.end());
  records_.push_back({key, score, choices_.size()});

  constexpr double kHeadroom = 100;
  if (score > origin_ + kHeadroom) {
    const double shrink = std::exp(origin_ - score);
    for (int state = 0; state < weights_.columns(); ++state) {
      for (double& weight : weights_.column(state)) weight *= shrink;
    }
    total_ *= shrink;
    origin_ = score;
  }
  const double weight = std::exp(score - origin_);
  total_ += weight;
  for (const Choice choice : model) {
    weights_(choice.candidate, static_cast<int>(choice.state)) += weight;
    weights_(choice.candidate, static_cast<int>(EdgeState::absent)) += weight;
  }
}

ModelView VisitedModels::model(int number) const {
  const std::size_t begin = number == 0 ? 0 : records_[number - 1].end;
  return ModelView(choices_).subspan(begin, records_[number].end - begin);
}

double VisitedModels::probability(int number) const { return std::exp(score(number) - origin_) / total_; }

double VisitedModels::probability(Choice choice) const {
  const int state = static_cast<int>(choice.state);
  const double share = state < weights_.columns() ? weights_(choice.candidate, state) / total_ : 0;
  return choice.state == EdgeState::absent ? 1 - share : share;
}

std::vector<int> VisitedModels::best(int most) const {
  std::vector<int> numbers(size());
  std::iota(numbers.begin(), numbers.end(), 0);
  most = std::min(most, size());
  std::partial_sort(numbers.begin(), numbers.begin() + most, numbers.end(),
                    [&](int a, int b) { return score(a) != score(b) ? score(a) > score(b) : a < b; });
  numbers.resize(most);
  return numbers;
}

std::vector<Choice> VisitedModels::median_model() const {
  std::vector<Choice> model;
  for (int candidate = 0; candidate < weights_.rows(); ++candidate) {
    if (present_weights()[candidate] < total_ / 2) continue;
    const auto p = [&](EdgeState state) { return probability({candidate, state}); };
    const double in_both = p(EdgeState::shared) + p(EdgeState::changed);
    const bool in_first = in_both + p(EdgeState::only0) >= 0.5;
    const bool in_second = in_both + p(EdgeState::only1) >= 0.5;
    if (in_first && in_second) {
      model.push_back({candidate, p(EdgeState::changed) >= 0.5 ? EdgeState::changed : EdgeState::shared});
    } else if (in_first || in_second) {
      model.push_back({candidate, in_first ? EdgeState::only0 : EdgeState::only1});
    }
  }
  return model;
}

}  // namespace deltadag
