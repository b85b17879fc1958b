#include "deltadag/score/shortlist.hpp"

#include <algorithm>

namespace deltadag {

void Shortlist::assign(std::vector<int> variables) {
  variables_ = std::move(variables);
  stride_ = padded(size());
  if (gram_->is_small()) {
    place_by_variable_.assign(gram_->size(), kNotListed);
    for (int place = 0; place < size(); ++place)
      place_by_variable_[variables_[place]] = static_cast<std::int16_t>(place);
  } else {
    places_.clear();
    for (int place = 0; place < size(); ++place) places_.emplace_back(variables_[place], place);
    std::sort(places_.begin(), places_.end());
  }

  gather(child_, child_row_);
  diagonal_.assign(child_row_.size(), 0);
  for (int k = 0; k < gram_->groups(); ++k) {
    const double* whole = gram_->diagonal() + k * gram_->stride();
    for (int place = 0; place < size(); ++place) diagonal_[k * stride_ + place] = whole[variables_[place]];
  }
  for (auto& row : rows_) row.clear();
  rows_.resize(size());
}

int Shortlist::search(int variable) const {
  const auto found = std::lower_bound(places_.begin(), places_.end(), std::pair(variable, 0));
  return found != places_.end() && found->first == variable ? found->second : kNotListed;
}

void Shortlist::gather(int variable, std::vector<double>& row) const {
  row.assign(static_cast<std::size_t>(gram_->groups()) * stride_, 0);
  for (int k = 0; k < gram_->groups(); ++k) gram_->gather(k, variable, variables_, &row[k * stride_]);
}

}  // namespace deltadag
