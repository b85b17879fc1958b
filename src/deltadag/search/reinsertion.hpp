#pragma once

#include <deque>
#include <vector>

#include "deltadag/base/random.hpp"
#include "deltadag/score/greedy.hpp"
#include "deltadag/search/directions.hpp"
#include "deltadag/search/timeline.hpp"

namespace deltadag {

using Adjacency = std::vector<std::vector<int>>;

/// Local search over orders: one node at a time moves to its best time, while it and the nodes that it
/// passes grow and shrink their parents. Only a node's neighbours can be its parents or children, so a
/// move costs nothing for the other variables.
class Reinsertion {
 public:
  /// `neighbours` is symmetric and includes `parents`, which agree with the timeline.
  Reinsertion(const Gram& gram, const BlockScore& score, const Directions& directions, Timeline& timeline,
              const Adjacency& neighbours, const Adjacency& parents, Random& random);

  /// Moves nodes until none gains.
  void descend_from_all();
  /// Forces a node past one of its parents or children and descends; undoes all that if the score fell.
  void kick(int node);

  double score() const { return score_; }
  /// Roughly nanoseconds, but the same on every machine.
  double work() const { return work_; }
  Adjacency parents() const;

 private:
  /// A place for the moving node: just past `neighbour`, with these models for the two of them.
  struct Stop {
    int neighbour = 0;
    bool neighbour_changes = false;
    GreedyModel neighbour_model;
    GreedyModel own_model;
    const GreedyModel* own = nullptr;  ///< This stop's `own_model`, or the last one before it.
    double gain = 0;
    double from = 0;  ///< The free times there.
    double to = 0;
  };
  struct Undo {
    int node = 0;
    double time = 0;
    GreedyModel model;
  };

  void descend();
  void reinsert(int node);
  int walk(int node, int direction, int until, std::vector<Stop>& stops);
  void move(int node, const std::vector<Stop>& stops, int last);
  bool gain_parent(int child, int place, const GreedyModel& before, GreedyModel& after);
  void polish(int child, GreedyModel& model);
  void remember(int node);
  void wake(int node);

  const Directions* directions_;
  Timeline* timeline_;
  Random* random_;
  Greedy greedy_;
  std::vector<Shortlist> lists_;
  std::vector<GreedyModel> models_;
  Adjacency mirror_;                        ///< [node][place]: the node's place in that neighbour's list.
  std::vector<std::vector<char>> allowed_;  ///< [node][place]: knowledge lets that neighbour be a parent.
  double score_ = 0;
  double work_ = 0;

  std::deque<int> queue_;
  std::vector<bool> queued_;
  std::vector<Undo> undo_;
  int undone_ = 0;  ///< How much of `undo_` is in use.
  std::vector<bool> remembered_;
  std::vector<int> path_;
  std::vector<Stop> earlier_;
  std::vector<Stop> later_;
};

}  // namespace deltadag
