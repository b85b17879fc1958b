#include "deltadag/score/scan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "deltadag/score/gram.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "deltadag/score/scan.cpp"
#include <hwy/foreach_target.h>
// These follow foreach_target.h, which includes this file once a target.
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

HWY_INLINE void project(const ScanInput& in, GroupSet groups, int at, double* HWY_RESTRICT trial) {
  const int p = in.model->size();
  const double* coefficients = in.model->coefficients().data();
  Vec child = weighted_sum(in, in.child_row, groups, at);
  for (int t = 0; t < p; ++t) {
    const Vec product = weighted_sum(in, in.term_rows[t], groups & in.terms[t].groups, at);
    put(product, trial, kSums + t);
    child = hn::NegMulAdd(set(coefficients[t]), product, child);
  }
  const Vec squares = weighted_sum(in, in.diagonal, groups, at);
  Vec self = squares;
  const double* inverse = in.model->inverse();
  for (int t = 0; t < p; ++t, inverse += p) {
    Vec slope = hn::Zero(d);
    for (int u = 0; u < p; ++u) slope = hn::MulAdd(set(inverse[u]), get(trial, kSums + u), slope);
    put(slope, trial, kSums + p + t);
    self = hn::NegMulAdd(slope, get(trial, kSums + t), self);
  }
  put(squares, trial, kSquares);
  put(self, trial, kSelfLeft);
  put(child, trial, kChildLeft);
}

// The first pass over one vector of candidates: each state's exponent, and the factor before it.
class StateScorer {
 public:
  StateScorer(const ScanInput& in, const ScanWeights& weights, ScanOutput& out, double* factors)
      : model_(*in.model),
        weights_(weights),
        out_(out),
        factors_(factors),
        p_(in.model->size()),
        width_(weights.dof / weights.training),
        base_(1 / moment_ratio(*in.model, weights.dof, weights.training, weights.moment)) {}

  HWY_INLINE Vec one_term(int state, int at, const double* trial, Vec floor) {
    const auto usable = hn::Gt(get(trial, kSelfLeft), floor);
    const Vec variance = hn::Div(set(1), hn::IfThenElse(usable, get(trial, kSelfLeft), set(1)));
    const Vec slope = hn::Mul(get(trial, kChildLeft), variance);
    const Vec rss = hn::NegMulAdd(slope, get(trial, kChildLeft), set(model_.rss()));
    const Vec noise = noise_of(rss, 1);
    Vec ratio = moment(slope, variance, noise);
    for (int t = 0; t < terms_with_moments(); ++t) {
      const Vec w = get(trial, kSums + p_ + t);
      const Vec b = hn::NegMulAdd(w, slope, set(model_.coefficients()[t]));
      const Vec v = hn::MulAdd(hn::Mul(w, w), variance, set(model_.inverse(t, t)));
      ratio = hn::Mul(ratio, moment(b, v, noise));
    }
    return store(state, at, usable, rss, ratio);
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
    const Vec noise = noise_of(rss, 2);
    Vec ratio = hn::Mul(moment(b2, v2, noise),
                        moment(hn::NegMulAdd(lean, b2, b1), hn::MulAdd(hn::Mul(lean, lean), v2, v1), noise));
    for (int t = 0; t < terms_with_moments(); ++t) {
      const Vec w1 = get(first, kSums + p_ + t);
      const Vec w2 = hn::NegMulAdd(lean, w1, get(second, kSums + p_ + t));
      const Vec b = hn::NegMulAdd(w2, b2, hn::NegMulAdd(w1, b1, set(model_.coefficients()[t])));
      const Vec v =
          hn::MulAdd(hn::Mul(w2, w2), v2, hn::MulAdd(hn::Mul(w1, w1), v1, set(model_.inverse(t, t))));
      ratio = hn::Mul(ratio, moment(b, v, noise));
    }
    return store(state, at, usable, rss, ratio);
  }

 private:
  int terms_with_moments() const { return weights_.moment > 0 ? p_ : 0; }
  double least_rss() const { return kExactFit * model_.child_squares(); }

  HWY_INLINE Vec noise_of(Vec rss, int added) const {
    return hn::Mul(hn::Max(rss, set(least_rss())), set(1 / std::max(1.0, weights_.dof - p_ - added)));
  }

  // (1 + t^2) / (n/m + t^2)
  HWY_INLINE Vec moment(Vec slope, Vec variance, Vec noise) const {
    const Vec error = hn::Mul(variance, noise);
    const Vec square = hn::Mul(slope, slope);
    return hn::Div(hn::Add(error, square), hn::MulAdd(error, set(width_), square));
  }

  // Vector logs return plausible numbers for bad input, so what is ruled out is replaced first.
  HWY_INLINE Vec store(int state, int at, hn::Mask<Tag> usable, Vec rss, Vec ratio) {
    Vec factor = hn::LoadU(d, weights_.odds + at);
    usable = hn::And(usable, hn::Gt(factor, hn::Zero(d)));
    const auto inexact = hn::Gt(rss, set(least_rss()));
    out_.exact_fit |= !hn::AllFalse(d, hn::AndNot(inexact, usable));
    const double offset = weights_.state_offsets[state];
    usable = hn::And(hn::And(usable, inexact), hn::Gt(set(offset), set(-1e300)));

    ratio = hn::Mul(ratio, set(base_));
    for (int power = 0; power < weights_.moment; ++power) factor = hn::Mul(factor, ratio);
    const Vec kept = hn::IfThenElse(usable, hn::Mul(rss, set(1 / model_.rss())), set(1));
    const Vec exponent = hn::IfThenElseZero(
        usable, hn::MulAdd(hn::Log(d, kept), set((weights_.training - weights_.dof) / 2), set(offset)));
    hn::StoreU(exponent, d, &out_.by_state[state * out_.stride + at]);
    hn::StoreU(hn::IfThenElseZero(usable, factor), d, factors_ + state * out_.stride + at);
    return exponent;
  }

  const Regression& model_;
  const ScanWeights& weights_;
  ScanOutput& out_;
  double* factors_;
  int p_;
  double width_;
  double base_;
};

void posterior(const ScanInput& in, const ScanWeights& weights, ScanOutput& out) {
  const int lanes = static_cast<int>(hn::Lanes(d));
  const int groups = count(in.precision);
  const int splits = groups > 2 ? groups : groups - 1;
  const int states = 1 + 3 * splits;
  const int size = in.end - in.begin;
  const int slots = trial_slots(in.model->size());
  const auto grow = [](std::vector<double>& buffer, int least) {
    if (count(buffer) < least) buffer.resize(least);
  };
  out.states = states;
  out.stride = padded(size);
  out.exact_fit = false;
  grow(out.by_state, states * out.stride);
  grow(out.total, out.stride);
  grow(out.work, 3 * slots * kScanPadding + states * out.stride);
  double* whole = out.work.data();
  double* one = whole + slots * kScanPadding;
  double* rest = one + slots * kScanPadding;
  double* factors = rest + slots * kScanPadding;

  StateScorer scorer(in, weights, out, factors);
  Vec highest = hn::Zero(d);
  for (int at = 0; at < size; at += lanes) {
    project(in, all_of(groups), in.begin + at, whole);
    const Vec floor = hn::Mul(get(whole, kSquares), set(kCollinear));
    highest = hn::Max(highest, scorer.one_term(0, at, whole, floor));
    for (int k = 0; k < splits; ++k) {
      project(in, only(k), in.begin + at, one);
      for (int slot = 0; slot < slots; ++slot) put(hn::Sub(get(whole, slot), get(one, slot)), rest, slot);
      // Unlike the other slots, what is left of the squares is not linear in the groups.
      Vec self = get(rest, kSquares);
      for (int t = kSums, p = in.model->size(); t < kSums + p; ++t) {
        self = hn::NegMulAdd(get(rest, t), get(rest, t + p), self);
      }
      put(self, rest, kSelfLeft);
      highest = hn::Max(highest, scorer.one_term(3 * k + 1, at, one, floor));
      highest = hn::Max(highest, scorer.one_term(3 * k + 2, at, rest, floor));
      highest = hn::Max(highest, scorer.two_terms(3 * k + 3, at, one, rest, floor));
    }
  }

  const Vec shift = hn::MaxOfLanes(d, highest);
  Vec sum = hn::Zero(d);
  for (int at = 0; at < size; at += lanes) {
    Vec total = hn::Zero(d);
    for (int slot = at; slot < states * out.stride; slot += out.stride) {
      const Vec exponent = hn::Max(hn::Sub(hn::LoadU(d, &out.by_state[slot]), shift), set(kLowestExponent));
      const Vec weight = hn::Mul(hn::Exp(d, exponent), hn::LoadU(d, factors + slot));
      hn::StoreU(weight, d, &out.by_state[slot]);
      total = hn::Add(total, weight);
    }
    hn::StoreU(total, d, &out.total[at]);
    sum = hn::Add(sum, total);
  }
  out.sum = hn::GetLane(hn::SumOfLanes(d, sum));
  out.absent = std::exp(std::max(-hn::GetLane(shift), kLowestExponent));
}

void explained(const ScanInput& in, GroupSet groups, double ridge, double* trial, double* out) {
  for (int at = in.begin; at < in.end; at += static_cast<int>(hn::Lanes(d))) {
    project(in, groups, at, trial);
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

void scan_explained(const ScanInput& input, GroupSet groups, double ridge, std::vector<double>& work,
                    double* out) {
  work.resize(std::max<std::size_t>(work.size(), (3 + 2 * input.terms.size()) * kScanPadding));
  HWY_DYNAMIC_DISPATCH(explained)(input, groups, ridge, work.data(), out);
}

}  // namespace deltadag
#endif
