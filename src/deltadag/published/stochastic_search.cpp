#include "deltadag/published/stochastic_search.hpp"

#include <algorithm>
#include <cmath>

#include "deltadag/base/eigen.hpp"
#include "deltadag/published/urn.hpp"

namespace deltadag {
namespace {

/// C: keeps the weight of every move away from 0 and infinity.
constexpr double kMoveFloor = 0.01;

EdgeState state_in(ModelView model, int candidate) {
  const auto found =
      std::find_if(model.begin(), model.end(), [&](Choice c) { return c.candidate == candidate; });
  return found == model.end() ? EdgeState::absent : found->state;
}

void apply_move(Choice move, std::vector<Choice>& model) {
  std::erase_if(model, [&](Choice choice) { return choice.candidate == move.candidate; });
  if (move.state != EdgeState::absent) model.push_back(move);
}

class StochasticSearch {
 public:
  StochasticSearch(ModelSpace& space, int capacity, Random random)
      : space_(space),
        random_(random),
        visited_(space.size(), space.states(), capacity),
        urn_(capacity),
        move_weights_(neighbours_in(space)),
        inverse_(space.size()) {
    tried_.reserve(capacity);  // So that a reference into it survives `record`.
  }

  int seen() const { return visited_.seen(); }
  bool exhausted() const { return urn_.empty(); }
  VisitedModels take() { return std::move(visited_); }

  void score_base_and_neighbours() {
    const std::vector<Choice> base = space_.base_model();
    record(base, VisitedModels::key_of(base), 0);
    for (int index = 0; index < count(move_weights_); ++index) try_move(0, index);
    urn_.remove(0);
  }

  int resample() { return urn_.draw(random_); }

  /// Scores one new neighbour of a model, or retires the model where it has none.
  void move_from(int number) {
    weigh_moves(number);
    std::vector<int>& tried = tried_[number];
    for (bool moved = false; !moved && count(tried) < count(move_weights_);) {
      const int index = draw_move();
      tried.push_back(index);
      move_weights_[index] = 0;
      moved = try_move(number, index);
    }
    if (count(tried) == count(move_weights_)) urn_.remove(number);
  }

  /// The number of the median-probability model, which is reached from the best one an edge at a time.
  int jump() {
    const std::vector<Choice> median = visited_.median_model();
    const VisitedModels::Key key = VisitedModels::key_of(median);
    if (!visited_.find(key)) record(median, key, score_along_path(best_, median));
    return *visited_.find(key);
  }

 private:
  /// Moves are numbered by state, then candidate. The move to a candidate's own state is its removal.
  Choice move_at(int index) const {
    return {index % space_.size(), static_cast<EdgeState>(1 + index / space_.size())};
  }

  /// False where the move leads to a model that was seen already, or is not allowed.
  bool try_move(int number, int index) {
    const ModelView model = visited_.model(number);
    Choice move = move_at(index);
    const Choice old{move.candidate, state_in(model, move.candidate)};
    if (move == old) {
      if (space_.candidate(move.candidate).required()) return false;
      move.state = EdgeState::absent;
    }
    const auto key = visited_.key(number) ^ VisitedModels::key_of(old) ^ VisitedModels::key_of(move);
    if (visited_.find(key)) return false;
    const double score = visited_.score(number) + space_.log_odds(model, move);
    moved_.assign(model.begin(), model.end());
    apply_move(move, moved_);
    record(moved_, key, score);
    return true;
  }

  void record(ModelView model, VisitedModels::Key key, double score) {
    visited_.add(model, key, score);
    if (std::isinf(score)) return;
    urn_.add(score);
    tried_.emplace_back();
    if (score > visited_.score(best_)) best_ = visited_.size() - 1;
  }

  /// (P(new state) + C) / (P(old state) + C), and 0 for the moves that were tried from this model.
  void weigh_moves(int number) {
    const ModelView model = visited_.model(number);
    const double floor = kMoveFloor * visited_.total();
    const auto present = as_eigen(visited_.present_weights()).array();
    const double ceiling = visited_.total() + floor;
    inverse_ = 1 / (ceiling - present);
    for (const Choice old : model) {
      inverse_[old.candidate] = 1 / (visited_.weights(old.state)[old.candidate] + floor);
    }
    const int size = space_.size();
    for (int state = 1; state < space_.states(); ++state) {
      move_weights_.segment((state - 1) * size, size) =
          (as_eigen(visited_.weights(static_cast<EdgeState>(state))).array() + floor) * inverse_;
    }
    for (const Choice old : model) {
      move_weights_[(static_cast<int>(old.state) - 1) * size + old.candidate] =
          (ceiling - present[old.candidate]) * inverse_[old.candidate];
    }
    for (const int index : tried_[number]) move_weights_[index] = 0;
  }

  /// Skips whole blocks, whose sums vectorise, before it looks at single moves.
  int draw_move() {
    constexpr int kBlock = 16;
    const int moves = count(move_weights_);
    block_weights_.resize((moves + kBlock - 1) / kBlock);
    for (int block = 0; block < moves / kBlock; ++block) {
      block_weights_[block] = move_weights_.segment<kBlock>(block * kBlock).sum();
    }
    if (moves % kBlock != 0) block_weights_.back() = move_weights_.tail(moves % kBlock).sum();
    const int block = random_.pick(block_weights_, as_eigen(std::span(block_weights_)).sum());
    const int first = block * kBlock;
    const std::span<const double> inside(&move_weights_[first], std::min(kBlock, moves - first));
    return first + random_.pick(inside, block_weights_[block]);
  }

  /// Removals come first, which keeps the models on the way small.
  double score_along_path(int from, ModelView goal) {
    const ModelView start = visited_.model(from);
    moved_.assign(start.begin(), start.end());
    double score = visited_.score(from);
    const auto step = [&](Choice move) {
      score += space_.log_odds(moved_, move);
      apply_move(move, moved_);
    };
    for (const Choice old : start) {
      if (state_in(goal, old.candidate) == EdgeState::absent) step({old.candidate, EdgeState::absent});
    }
    for (const Choice wanted : goal) {
      if (state_in(start, wanted.candidate) != wanted.state) step(wanted);
    }
    return score;
  }

  ModelSpace& space_;
  Random random_;
  VisitedModels visited_;
  Urn urn_;                              ///< The visited models that may still have new neighbours.
  std::vector<std::vector<int>> tried_;  ///< A model: the moves that were drawn from it.
  int best_ = 0;
  Eigen::ArrayXd move_weights_;
  Eigen::ArrayXd inverse_;
  std::vector<double> block_weights_;
  std::vector<Choice> moved_;
};

}  // namespace

VisitedModels stochastic_search(ModelSpace& space, SearchPlan plan, Random random, Workers& workers) {
  constexpr int kCheckPeriod = 1024;
  const double all_models = std::pow(space.states(), space.size());
  const int models = static_cast<int>(std::min<double>(plan.models, all_models));
  StochasticSearch search(space, std::max(models, neighbours_in(space) + 1), random);
  search.score_base_and_neighbours();

  for (int step = 1; search.seen() < models && !search.exhausted(); ++step) {
    const bool jumps = plan.jump_period > 0 && step % plan.jump_period == 0;
    const int number = jumps ? search.jump() : search.resample();
    if (number != VisitedModels::kUnscored && search.seen() < models) search.move_from(number);
    if (step % kCheckPeriod == 0) {
      workers.check();
      workers.advance(static_cast<double>(kCheckPeriod) / models);
    }
  }
  return search.take();
}

}  // namespace deltadag
