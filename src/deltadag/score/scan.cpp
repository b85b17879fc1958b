#include "deltadag/score/scan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "deltadag/score/gram.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "deltadag/score/scan.cpp"
#include <hwy/foreach_target.h>
// These follow foreach_target.h, which includes this file once a target.
#include <hwy/cache_control.h>
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace deltadag::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, kScanPadding>;
using Vec = hn::Vec<Tag>;

constexpr Tag d;
constexpr double kLowestExponent = -500;

HWY_INLINE Vec set(double value) { return hn::Set(d, value); }
HWY_INLINE Vec get(const double* slots, int slot) { return hn::LoadU(d, slots + slot * kScanPadding); }
HWY_INLINE void put(Vec value, double* slots, int slot) { hn::StoreU(value, d, slots + slot * kScanPadding); }

// A trial term for a vector of candidates, in slots: three sums, its inner products with the model's p
// terms, and its p slopes on them. The sums named "left" are net of the model's terms.
enum Slot { kSquares, kSelfLeft, kChildLeft, kSums };

HWY_INLINE int trial_slots(int terms) { return kSums + 2 * terms; }

HWY_INLINE Vec weighted_sum(const ScanInput& in, const double* row, GroupSet groups, int at) {
  Vec sum = hn::Zero(d);
  for (; groups != 0; groups &= groups - 1) {
    const int k = std::countr_zero(groups);
    sum = hn::MulAdd(set(in.precision[k]), hn::LoadU(d, row + k * in.stride + at), sum);
  }
  return sum;
}

// Unlike the other slots, this one is not linear in the groups.
HWY_INLINE void find_self_left(int p, double* HWY_RESTRICT trial) {
  Vec self = get(trial, kSquares);
  for (int t = kSums; t < kSums + p; ++t) self = hn::NegMulAdd(get(trial, t), get(trial, t + p), self);
  put(self, trial, kSelfLeft);
}

// Fills a trial from its inner products with itself, the child and each term.
HWY_INLINE void project(const Regression& model, Vec squares, Vec child, double* HWY_RESTRICT trial) {
  const int p = model.size();
  const double* coefficients = model.coefficients().data();
  // Two rows at a time, since one sum would wait on itself. An odd last row is done twice.
  for (int t = 0; t < p; t += 2) {
    const int next = std::min(t + 1, p - 1);
    const double* first_row = model.inverse() + t * p;
    const double* second_row = model.inverse() + next * p;
    Vec first = hn::Zero(d);
    Vec second = hn::Zero(d);
    for (int u = 0; u < p; ++u) {
      first = hn::MulAdd(set(first_row[u]), get(trial, kSums + u), first);
      second = hn::MulAdd(set(second_row[u]), get(trial, kSums + u), second);
    }
    put(first, trial, kSums + p + t);
    put(second, trial, kSums + p + next);
  }
  for (int t = 0; t < p; ++t) child = hn::NegMulAdd(set(coefficients[t]), get(trial, kSums + t), child);
  put(squares, trial, kSquares);
  put(child, trial, kChildLeft);
  find_self_left(p, trial);
}

HWY_INLINE void project_group(const ScanInput& in, int group, int at, double* HWY_RESTRICT trial) {
  const double precision = in.precision[group];
  const auto weighted = [from = group * in.stride + at](const double* row, double weight) HWY_ATTR {
    hwy::Prefetch(row + from + 8 * kScanPadding);
    return hn::Mul(set(weight), hn::LoadU(d, row + from));
  };
  for (int t = 0, p = in.model->size(); t < p; ++t)
    put(weighted(in.term_rows[t], precision * has(in.terms[t].groups, group)), trial, kSums + t);
  project(*in.model, weighted(in.diagonal, precision), weighted(in.child_row, precision), trial);
}

// A product of the terms' moment ratios, (1 + t^2) / (n/m + t^2), with few divisions.
class MomentProduct {
 public:
  HWY_INLINE MomentProduct(Vec noise, double width)
      : noise_(noise), wide_noise_(hn::Mul(noise, set(width))), above_(set(1)), below_(set(1)) {}

  HWY_INLINE void add(Vec slope, Vec variance) {
    const Vec square = hn::Mul(slope, slope);
    above_ = hn::Mul(above_, hn::MulAdd(variance, noise_, square));
    below_ = hn::Mul(below_, hn::MulAdd(variance, wide_noise_, square));
    if (--room_ > 0) return;
    above_ = value();
    below_ = set(1);
    room_ = kSafeFactors;
  }
  HWY_INLINE Vec value() const { return hn::Div(above_, below_); }

 private:
  static constexpr int kSafeFactors = 6;  // so many cannot overflow

  Vec noise_;
  Vec wide_noise_;
  Vec above_;
  Vec below_;
  int room_ = kSafeFactors;
};

// The first pass over one vector of candidates: each state's share of the residual sum of squares
// that is kept, and the factor before its power.
class StateScorer {
 public:
  StateScorer(const ScanInput& in, const ScanWeights& weights, ScanOutput& out, double* factors)
      : model_(*in.model),
        weights_(weights),
        out_(out),
        factors_(factors),
        p_(in.model->size()),
        width_(weights.dof / weights.training),
        base_(1 / moment_ratio(*in.model, weights.dof, weights.training, weights.moment)),
        least_rss_(kExactFit * in.model->child_squares()),
        per_rss_(1 / in.model->rss()),
        per_dof_{1 / std::max(1.0, weights.dof - p_ - 1), 1 / std::max(1.0, weights.dof - p_ - 2)} {}

  HWY_INLINE Vec one_term(int state, int at, const double* trial, Vec floor) {
    const auto usable = hn::Gt(get(trial, kSelfLeft), floor);
    const Vec variance = hn::Div(set(1), hn::IfThenElse(usable, get(trial, kSelfLeft), set(1)));
    const Vec slope = hn::Mul(get(trial, kChildLeft), variance);
    const Vec rss = hn::NegMulAdd(slope, get(trial, kChildLeft), set(model_.rss()));
    MomentProduct ratio(noise_of(rss, 1), width_);
    ratio.add(slope, variance);
    for (int t = 0; t < terms_with_moments(); ++t) {
      const Vec w = get(trial, kSums + p_ + t);
      ratio.add(hn::NegMulAdd(w, slope, set(model_.coefficients()[t])),
                hn::MulAdd(hn::Mul(w, w), variance, set(model_.inverse(t, t))));
    }
    return store(state, at, usable, rss, ratio.value());
  }

  HWY_INLINE Vec two_terms(int state, int at, const double* first, const double* second, Vec floor) {
    // The second term is taken net of the first, which makes this two one-term updates.
    Vec cross = hn::Zero(d);
    for (int t = 0; t < p_; ++t)
      cross = hn::NegMulAdd(get(first, kSums + t), get(second, kSums + p_ + t), cross);
    auto usable = hn::Gt(get(first, kSelfLeft), floor);
    const Vec v1 = hn::Div(set(1), hn::IfThenElse(usable, get(first, kSelfLeft), set(1)));
    const Vec lean = hn::Mul(cross, v1);
    const Vec self = hn::NegMulAdd(lean, cross, get(second, kSelfLeft));
    const Vec child = hn::NegMulAdd(lean, get(first, kChildLeft), get(second, kChildLeft));
    usable = hn::And(usable, hn::Gt(self, floor));
    const Vec v2 = hn::Div(set(1), hn::IfThenElse(usable, self, set(1)));
    const Vec b1 = hn::Mul(get(first, kChildLeft), v1);
    const Vec b2 = hn::Mul(child, v2);
    const Vec rss = hn::NegMulAdd(b2, child, hn::NegMulAdd(b1, get(first, kChildLeft), set(model_.rss())));
    MomentProduct ratio(noise_of(rss, 2), width_);
    ratio.add(b2, v2);
    ratio.add(hn::NegMulAdd(lean, b2, b1), hn::MulAdd(hn::Mul(lean, lean), v2, v1));
    for (int t = 0; t < terms_with_moments(); ++t) {
      const Vec w1 = get(first, kSums + p_ + t);
      const Vec w2 = hn::NegMulAdd(lean, w1, get(second, kSums + p_ + t));
      const Vec b = hn::NegMulAdd(w2, b2, hn::NegMulAdd(w1, b1, set(model_.coefficients()[t])));
      const Vec v =
          hn::MulAdd(hn::Mul(w2, w2), v2, hn::MulAdd(hn::Mul(w1, w1), v1, set(model_.inverse(t, t))));
      ratio.add(b, v);
    }
    return store(state, at, usable, rss, ratio.value());
  }

 private:
  int terms_with_moments() const { return weights_.moment > 0 ? p_ : 0; }

  HWY_INLINE Vec noise_of(Vec rss, int added) const {
    return hn::Mul(hn::Max(rss, set(least_rss_)), set(per_dof_[added - 1]));
  }

  // Vector logs return plausible numbers for bad input, so what is ruled out is replaced first.
  HWY_INLINE Vec store(int state, int at, hn::Mask<Tag> usable, Vec rss, Vec ratio) {
    Vec factor = hn::LoadU(d, weights_.odds + at);
    usable = hn::And(usable, hn::Gt(factor, hn::Zero(d)));
    const auto inexact = hn::Gt(rss, set(least_rss_));
    out_.exact_fit |= !hn::AllFalse(d, hn::AndNot(inexact, usable));
    const double offset = weights_.state_offsets[state];
    usable = hn::And(hn::And(usable, inexact), hn::Gt(set(offset), set(-1e300)));

    ratio = hn::Mul(ratio, set(base_));
    for (int power = 0; power < weights_.moment; ++power) factor = hn::Mul(factor, ratio);
    const Vec kept = hn::IfThenElse(usable, hn::Mul(rss, set(per_rss_)), set(1));
    hn::StoreU(kept, d, &out_.by_state[state * out_.stride + at]);
    hn::StoreU(hn::IfThenElseZero(usable, factor), d, factors_ + state * out_.stride + at);
    return kept;
  }

  const Regression& model_;
  const ScanWeights& weights_;
  ScanOutput& out_;
  double* factors_;
  int p_;
  double width_;
  double base_;
  double least_rss_;
  double per_rss_;
  std::array<double, 2> per_dof_;  // with one more term, and two
};

// The second pass: turns the shares kept into weights, on a scale at which none overflows.
void raise_to_weights(const ScanWeights& weights, double least_kept, const double* factors, int size,
                      ScanOutput& out) {
  const double power = (weights.training - weights.dof) / 2;
  const double* offsets = weights.state_offsets;
  const double shift = std::max(
      0.0, *std::max_element(offsets, offsets + out.states) + std::max(0.0, power * std::log(least_kept)));
  double* by_state = out.by_state.data();
  Vec sum = hn::Zero(d);
  for (int at = 0; at < size; at += static_cast<int>(hn::Lanes(d))) {
    for (int s = 0; s < out.states; ++s) {
      double* slot = by_state + s * out.stride + at;
      const Vec exponent = hn::MulAdd(hn::Log(d, hn::LoadU(d, slot)), set(power), set(offsets[s] - shift));
      hn::StoreU(hn::Max(exponent, set(kLowestExponent)), d, slot);
    }
  }
  for (int at = 0; at < size; at += static_cast<int>(hn::Lanes(d))) {
    Vec total = hn::Zero(d);
    for (int slot = at; slot < out.states * out.stride; slot += out.stride) {
      const Vec weight = hn::Mul(hn::Exp(d, hn::LoadU(d, by_state + slot)), hn::LoadU(d, factors + slot));
      hn::StoreU(weight, d, by_state + slot);
      total = hn::Add(total, weight);
    }
    hn::StoreU(total, d, &out.total[at]);
    sum = hn::Add(sum, total);
  }
  out.sum = hn::GetLane(hn::SumOfLanes(d, sum));
  out.absent = std::exp(std::max(-shift, kLowestExponent));
}

void posterior(const ScanInput& in, const ScanWeights& weights, ScanOutput& out) {
  const int lanes = static_cast<int>(hn::Lanes(d));
  const int groups = count(in.precision);
  const int splits = groups > 2 ? groups : groups - 1;
  const int states = 1 + 3 * splits;
  const int size = in.end - in.begin;
  const int p = in.model->size();
  const int slots = trial_slots(p);
  const auto grow = [](AlignedNumbers& buffer, int least) {
    if (count(buffer) < least) buffer.resize(least);
  };
  out.states = states;
  out.stride = padded(size);
  out.exact_fit = false;
  grow(out.by_state, states * out.stride);
  grow(out.total, out.stride);
  grow(out.work, (groups + 2) * slots * kScanPadding + states * out.stride);
  const auto trial = [work = out.work.data(), slots](int index) {
    return work + index * slots * kScanPadding;
  };
  double* whole = trial(groups == 1 ? 0 : groups);
  double* rest = trial(groups == 2 ? 1 : groups + 1);
  double* factors = trial(groups + 2);

  StateScorer scorer(in, weights, out, factors);
  Vec least = set(1);
  for (int at = 0; at < size; at += lanes) {
    for (int k = 0; k < groups; ++k) project_group(in, k, in.begin + at, trial(k));
    for (int k = 1; k < groups; ++k) {
      const double* sum = k == 1 ? trial(0) : whole;
      for (int slot = 0; slot < slots; ++slot) put(hn::Add(get(sum, slot), get(trial(k), slot)), whole, slot);
    }
    if (groups > 1) find_self_left(p, whole);
    const Vec floor = hn::Mul(get(whole, kSquares), set(kCollinear));
    least = hn::Min(least, scorer.one_term(0, at, whole, floor));
    for (int k = 0; k < splits; ++k) {
      const double* one = trial(k);
      if (groups > 2) {
        for (int slot = 0; slot < slots; ++slot) put(hn::Sub(get(whole, slot), get(one, slot)), rest, slot);
        find_self_left(p, rest);
      }
      least = hn::Min(least, scorer.one_term(3 * k + 1, at, one, floor));
      least = hn::Min(least, scorer.one_term(3 * k + 2, at, rest, floor));
      least = hn::Min(least, scorer.two_terms(3 * k + 3, at, one, rest, floor));
    }
  }
  raise_to_weights(weights, hn::GetLane(hn::MinOfLanes(d, least)), factors, size, out);
}

void explained(const ScanInput& in, GroupSet groups, double ridge, double* trial, double* out) {
  for (int at = in.begin; at < in.end; at += static_cast<int>(hn::Lanes(d))) {
    for (int t = 0; t < count(in.terms); ++t)
      put(weighted_sum(in, in.term_rows[t], groups, at), trial, kSums + t);
    project(*in.model, weighted_sum(in, in.diagonal, groups, at), weighted_sum(in, in.child_row, groups, at),
            trial);
    const Vec self = hn::Max(hn::Add(get(trial, kSelfLeft), set(ridge)), set(ridge));
    const Vec drop = hn::Mul(get(trial, kChildLeft), get(trial, kChildLeft));
    const Vec remains = hn::Max(hn::MulSub(self, set(in.model->rss()), drop), hn::Mul(self, set(ridge)));
    hn::StoreU(hn::Div(drop, remains), d, out + at - in.begin);
  }
}

}  // namespace deltadag::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace deltadag {

HWY_EXPORT(posterior);
HWY_EXPORT(explained);

std::vector<State> entry_states(int groups) {
  std::vector<State> states{{all_of(groups)}};
  for (int k = 0; k < (groups > 2 ? groups : groups - 1); ++k) {
    const GroupSet rest = all_of(groups) & ~only(k);
    states.insert(states.end(), {{only(k)}, {rest}, {std::min(only(k), rest), std::max(only(k), rest)}});
  }
  return states;
}

double moment_ratio(const Regression& model, double dof, double training, int moment) {
  if (moment == 0) return 1;
  const double noise = model.rss() / (dof - model.size());
  const double width = dof / training;
  double ratio = 1;
  for (int t = 0; t < model.size(); ++t) {
    const double error = model.inverse(t, t) * noise;
    const double square = model.coefficients()[t] * model.coefficients()[t];
    ratio *= (error + square) / (error * width + square);
  }
  return std::max(ratio, 1e-300);
}

void scan_posterior(const ScanInput& input, const ScanWeights& weights, ScanOutput& output) {
  HWY_DYNAMIC_DISPATCH(posterior)(input, weights, output);
}

void scan_explained(const ScanInput& input, GroupSet groups, double ridge, AlignedNumbers& work,
                    double* out) {
  work.resize(std::max<std::size_t>(work.size(), (3 + 2 * input.terms.size()) * kScanPadding));
  HWY_DYNAMIC_DISPATCH(explained)(input, groups, ridge, work.data(), out);
}

}  // namespace deltadag
#endif
