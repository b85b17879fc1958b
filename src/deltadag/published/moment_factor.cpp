#include "deltadag/published/moment_factor.hpp"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>

namespace deltadag {

MomentFactor::MomentFactor(const Gram& gram, FactorSettings settings)
    : gram_(&gram), settings_(settings), joint_(gram), alone_{NestedFits(gram), NestedFits(gram)} {
  for (int k = 0; k < gram.groups(); ++k) dof_.at(k) = gram.dof(k);
}

Factor MomentFactor::operator()(int child, std::span<const Term> terms, int tested) {
  if (tested > feasible_tested_) {
    if (!ProductMoment::is_feasible(settings_.moment, tested)) return {Obstacle::too_many_tested};
    feasible_tested_ = tested;
  }
  const int p = count(terms);
  const double n = dof_[0] + dof_[1];
  const double improper_dof = p + 2.0 * settings_.moment * tested;

  Factor factor;
  double training = improper_dof + 1;
  if (settings_.fractions) {
    factor.fractions = *settings_.fractions;
    training = factor.fractions[0] * dof_[0] + factor.fractions[1] * dof_[1];
    if (n <= improper_dof) return {Obstacle::too_few_rows};
    if (training <= improper_dof) return {Obstacle::fractions_too_small};
  } else {
    if (training >= n) return {Obstacle::too_few_rows};
    factor.fractions.fill(training / n);
  }

  double& c = factor.precision_ratio;
  if (settings_.precision_ratio) {
    c = *settings_.precision_ratio;
  } else if (gram_->groups() == 2) {
    if (const Obstacle obstacle = estimate_precision_ratio(child, terms, c); obstacle != Obstacle::none) {
      return {obstacle};
    }
  }

  if (!joint_.fit(child, terms, {1, c})) return {Obstacle::collinear};
  read_tested(p, tested);
  factor.log_bf = log_integral_ratio(n, p, tested);
  if (const auto [g0, g1] = factor.fractions; g0 != g1) {
    factor.log_bf -= log_volume(p, tested) / 2;
    if (!joint_.fit(child, terms, {g0, g1 * c})) return {Obstacle::collinear};
    read_tested(p, tested);
    factor.log_bf += log_volume(p, tested) / 2;
  }
  factor.log_bf -= log_integral_ratio(training, p, tested);
  return factor;
}

/// The first group's residual variance over the second's, each fitted alone on its parents.
Obstacle MomentFactor::estimate_precision_ratio(int child, std::span<const Term> terms, double& ratio) {
  std::array<double, 2> variance{};
  for (int k = 0; k < 2; ++k) {
    own_terms_.clear();
    for (const Term term : terms) {
      const Term own{term.parent, only(k)};
      if (has(term.groups, k) && std::find(own_terms_.begin(), own_terms_.end(), own) == own_terms_.end()) {
        own_terms_.push_back(own);
      }
    }
    const int p = count(own_terms_);
    if (dof_[k] <= p) return Obstacle::too_few_rows;
    if (!alone_[k].fit(child, own_terms_, {1.0 - k, 1.0 * k})) return Obstacle::collinear;
    variance[k] = alone_[k].on_first(p).rss() / (dof_[k] - p);
  }
  ratio = variance[0] / variance[1];
  return Obstacle::none;
}

void MomentFactor::read_tested(int terms, int tested) {
  const int kept = terms - tested;
  const Regression& large = joint_.on_first(terms);
  log_gain_ = std::log(joint_.on_first(kept).rss() / large.rss());
  slopes_ = large.coefficients().last(tested);
  spread_.clear();
  for (int i = kept; i < terms; ++i) {
    for (int j = kept; j < terms; ++j) spread_.push_back(large.rss() * large.inverse(i, j));
  }
}

/// log(|A of the large model| / |A of the small| / (S of the small)^d).
double MomentFactor::log_volume(int terms, int tested) const {
  const double small_rss = joint_.on_first(terms - tested).rss();
  double sum = 0;
  for (int i = terms - tested; i < terms; ++i)
    sum -= std::log(joint_.on_first(i + 1).inverse(i, i) * small_rss);
  return sum;
}

/// log(I of the large model / I of the small) for a likelihood with `dof` observations, less the volume
/// and a constant.
double MomentFactor::log_integral_ratio(double dof, int terms, int tested) {
  const double left = dof - terms;
  return left / 2 * log_gain_ + log_gamma_half(left) - log_gamma_half(left + tested) +
         product_moment_.log_mean(settings_.moment, slopes_, spread_, left);
}

/// log Gamma(dof / 2). A search asks for the same few values, whole steps apart.
double MomentFactor::log_gamma_half(double dof) {
  auto& [argument, value] = gamma_cache_[static_cast<std::size_t>(dof) % gamma_cache_.size()];
  if (argument != dof) {
    argument = dof;
    value = boost::math::lgamma(dof / 2);
  }
  return value;
}

}  // namespace deltadag
