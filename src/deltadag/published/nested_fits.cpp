#include "deltadag/published/nested_fits.hpp"

#include <algorithm>

namespace deltadag {

bool NestedFits::fit(int child, std::span<const Term> terms, Weights weights) {
  if (child != child_ || weights != weights_) {
    child_ = child;
    weights_ = weights;
    terms_.clear();
    variables_.assign(1, child);
    double squares = 0;
    for (int k = 0; k < gram_->groups(); ++k) squares += weights[k] * (*gram_)(k, child, child);
    fits_[0].reset(squares);
  }
  if (fits_.size() <= terms.size()) {
    fits_.resize(terms.size() + 1);
    in_group_.resize(fits_.size());
    products_.resize(fits_.size());
  }
  terms_.erase(std::mismatch(terms_.begin(), terms_.end(), terms.begin(), terms.end()).first, terms_.end());
  for (const Term term : terms.subspan(terms_.size())) {
    if (!add(term)) return false;
  }
  const Regression& whole = fits_[terms.size()];
  return whole.rss() > kCollinear * whole.child_squares();
}

bool NestedFits::add(Term term) {
  const int p = count(terms_);
  variables_.resize(p + 1);
  variables_.push_back(term.parent);
  std::fill_n(products_.begin(), p, 0);
  double with_child = 0;
  double with_self = 0;
  for (int k = 0; k < gram_->groups(); ++k) {
    if (!has(term.groups, k)) continue;
    gram_->gather(k, term.parent, variables_, in_group_.data());
    with_child += weights_[k] * in_group_[0];
    with_self += weights_[k] * in_group_[p + 1];
    for (int i = 0; i < p; ++i) products_[i] += has(terms_[i].groups, k) * weights_[k] * in_group_[i + 1];
  }
  fits_[p + 1] = fits_[p];
  if (!fits_[p + 1].add(std::span(products_).first(p), with_self, with_child)) return false;
  terms_.push_back(term);
  return true;
}

}  // namespace deltadag
