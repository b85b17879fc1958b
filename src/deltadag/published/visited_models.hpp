#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "deltadag/base/matrix.hpp"
#include "deltadag/published/model_space.hpp"

namespace deltadag {

/// The models that a search has scored, and the posterior renormalised over them.
class VisitedModels {
 public:
  /// A model's hash. Keys of its choices combine by exclusive or, so a move updates it in one step.
  using Key = std::uint64_t;

  VisitedModels(int candidates, int states, int capacity);

  static Key key_of(Choice choice);
  static Key key_of(ModelView model);

  /// A score of minus infinity only marks the model as seen, and gives it no number.
  void add(ModelView model, Key key, double score);

  /// Empty where the model is new, and kUnscored where it has no number.
  std::optional<int> find(Key key) const;
  static constexpr int kUnscored = -1;

  int size() const { return count(records_); }
  int seen() const { return seen_; }
  /// Valid until the next `add`.
  ModelView model(int number) const;
  Key key(int number) const { return records_[number].key; }
  double score(int number) const { return records_[number].score; }
  double probability(int number) const;
  /// The numbers of the most probable models, best first.
  std::vector<int> best(int most) const;

  /// The weight of all models, and for each candidate that of the models with it in a state.
  double total() const { return total_; }
  std::span<const double> weights(EdgeState state) const { return weights_.column(static_cast<int>(state)); }
  /// The column of `absent` holds the weight of all other states, which a model changes for its edges only.
  std::span<const double> present_weights() const { return weights(EdgeState::absent); }
  double probability(Choice choice) const;

  /// Has an edge in a group where that has probability 1/2 or more, and likewise `changed`.
  std::vector<Choice> median_model() const;

 private:
  struct Record {
    Key key;
    double score;
    std::size_t end;  ///< Of its choices.
  };
  struct Slot {
    Key key = 0;
    std::optional<int> number;
  };

  std::size_t slot_of(Key key) const;

  std::vector<Record> records_;
  std::vector<Choice> choices_;
  std::vector<Slot> slots_;
  int seen_ = 0;
  Matrix weights_;
  double total_ = 0;
  double origin_ = 0;  ///< The score whose weight is 1.
};

}  // namespace deltadag
