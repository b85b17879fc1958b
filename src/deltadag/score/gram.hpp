#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "deltadag/base/workers.hpp"
#include "deltadag/data/study.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {

/// Vector scans read this far past the last candidate.
inline constexpr int kScanPadding = 8;

constexpr int padded(int size) { return (size + 2 * kScanPadding - 1) / kScanPadding * kScanPadding; }

/// The groups' Gram matrices G_k: stored whole where they are small enough, else computed when asked.
/// The study must outlive it. Safe to read from many threads.
///
/// A variable's row holds its inner products with all variables, group after group, `stride()` apart.
class Gram {
 public:
  static constexpr double kStorageBytes = 1e9;

  Gram(const Study& study, Workers& workers, double storage_bytes = kStorageBytes);
  Gram(const Gram&) = delete;
  Gram& operator=(const Gram&) = delete;

  int size() const { return study_->size(); }
  int groups() const { return count(study_->groups); }
  double dof(int group) const { return study_->groups[group].dof; }
  bool is_stored() const { return !blocks_.empty(); }

  /// Whether the whole stays in a core's cache, which a copy for each node would not.
  bool is_small() const { return small_; }
  const double* stored_row(int variable) const { return stored_rows_[variable]; }

  double operator()(int group, int i, int j) const;
  /// out[i] = G_group[variable, others[i]].
  void gather(int group, int variable, std::span<const int> others, double* out) const;

  /// The groups in which a variable is constant.
  GroupSet silent(int variable) const { return silent_[variable]; }
  /// Those in which either end of an edge is.
  GroupSet silent(int parent, int child) const { return silent_[parent] | silent_[child]; }

  int stride() const { return stride_; }
  /// Laid out as a row.
  const double* diagonal() const { return diagonal_.data(); }

 private:
  friend class GramRows;

  /// A column a variable, filled for the first `width` variables.
  Matrix compute_rows(std::span<const int> variables, int width) const;

  const Study* study_;
  int stride_;
  bool small_ = false;
  std::vector<Matrix> blocks_;
  std::vector<const double*> stored_rows_;
  std::vector<double> diagonal_;
  std::vector<GroupSet> silent_;
};

/// Whole rows of a Gram, for one thread. Where it is not stored, rows asked for together cost one pass
/// over the data, and are kept.
class GramRows {
 public:
  /// Nodes to work on together, so that their rows are worth a pass.
  static constexpr int kBatch = 48;

  /// Only the products with the first `width` variables are needed.
  GramRows(const Gram& gram, int width) : gram_(&gram), width_(width) {}

  void prefetch(std::span<const int> variables);
  const double* row(int variable);

 private:
  const Gram* gram_;
  int width_;
  std::vector<Matrix> batches_;
  std::unordered_map<int, const double*> rows_;
};

}  // namespace deltadag
