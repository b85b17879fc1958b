#pragma once

#include <memory>
#include <span>
#include <vector>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/study.hpp"

namespace deltadag {

/// The groups' Gram matrices G_k: stored whole where they are small enough, else computed when asked.
/// The study must outlive it. Safe to read from many threads.
class Gram {
 public:
  Gram(const Study& study, Workers& workers);

  int size() const { return study_->size(); }
  int groups() const { return count(study_->groups); }
  double dof(int group) const { return study_->groups[group].dof; }

  double operator()(int group, int i, int j) const;
  /// out[i] = G_group[variable, others[i]].
  void gather(int group, int variable, std::span<const int> others, double* out) const;

 private:
  const Study* study_;
  std::vector<Matrix> stored_;
};

}  // namespace deltadag
