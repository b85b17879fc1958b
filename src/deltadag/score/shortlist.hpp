#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "deltadag/score/gram.hpp"

namespace deltadag {

/// The candidate parents that matter to one child, with their inner products packed for vector scans.
/// A row is laid out like a Gram's, over places in the list, and is gathered when first used.
class Shortlist {
 public:
  static constexpr int kNotListed = -1;

  Shortlist(const Gram& gram, int child) : gram_(&gram), child_(child) { assign({}); }

  void assign(std::vector<int> variables);

  int child() const { return child_; }
  int size() const { return count(variables_); }
  const std::vector<int>& variables() const { return variables_; }
  int variable(int place) const { return variables_[place]; }
  int place_of(int variable) const {
    return place_by_variable_.empty() ? search(variable) : place_by_variable_[variable];
  }

  int stride() const { return stride_; }
  const double* child_row() const { return child_row_.data(); }
  const double* diagonal() const { return diagonal_.data(); }
  double child_squares(int group) const { return gram_->diagonal()[group * gram_->stride() + child_]; }
  const double* row(int place) {
    if (rows_[place].empty()) gather(variables_[place], rows_[place]);
    return rows_[place].data();
  }

  /// One candidate's inner products, for reading singly.
  struct Products {
    const double* row;
    const double* child_entry;
    const int* columns;  ///< A place: where it is in the row. Null where that is the place.
    int stride;

    double with(int place, int group) const {
      return row[group * stride + (columns ? columns[place] : place)];
    }
    double with_child(int group) const { return child_entry[group * stride]; }
  };
  Products products(int place) {
    if (!gram_->is_small()) return {row(place), child_row() + place, nullptr, stride_};
    const double* whole = gram_->stored_row(variable(place));
    return {whole, whole + child_, variables_.data(), gram_->stride()};
  }

 private:
  int search(int variable) const;
  void gather(int variable, std::vector<double>& row) const;

  const Gram* gram_;
  int child_;
  int stride_ = 0;
  std::vector<int> variables_;
  std::vector<std::int16_t> place_by_variable_;  ///< For a small Gram.
  std::vector<std::pair<int, int>> places_;      ///< Otherwise: by variable, sorted.
  std::vector<double> child_row_;
  std::vector<double> diagonal_;
  std::vector<std::vector<double>> rows_;
};

}  // namespace deltadag
