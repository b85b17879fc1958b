#include "deltadag/simulate/ranking.hpp"

#include <algorithm>
#include <limits>

namespace deltadag {
namespace {

double rate(double part, double whole) {
  return whole > 0 ? part / whole : std::numeric_limits<double>::quiet_NaN();
}

}  // namespace

Ranking::Ranking(std::vector<RankedCase> listed, double total) {
  std::sort(listed.begin(), listed.end(), [](RankedCase a, RankedCase b) { return a.score > b.score; });
  const auto lower_to = [&](double threshold) -> Selection& {
    if (curve_.empty() || curve_.back().threshold != threshold) {
      curve_.push_back(curve_.empty() ? Selection{} : curve_.back());
      curve_.back().threshold = threshold;
    }
    return curve_.back();
  };
  for (const RankedCase next : listed) {
    Selection& selection = lower_to(next.score);
    ++(next.is_true ? selection.true_positives : selection.false_positives);
  }
  lower_to(0).false_positives += total - static_cast<double>(listed.size());
}

Selection Ranking::at(double threshold) const {
  const auto below = std::partition_point(curve_.begin(), curve_.end(),
                                          [&](const Selection& s) { return s.threshold >= threshold; });
  return below == curve_.begin() ? Selection{threshold} : *(below - 1);
}

double Ranking::true_positive_rate(Selection selection) const {
  return rate(selection.true_positives, positives());
}

double Ranking::false_positive_rate(Selection selection) const {
  return rate(selection.false_positives, negatives());
}

double Ranking::precision(Selection selection) {
  return rate(selection.true_positives, selection.true_positives + selection.false_positives);
}

double Ranking::auc() const {
  double area = 0;
  Selection last;
  for (const Selection& next : curve_) {
    area += (next.false_positives - last.false_positives) * (next.true_positives + last.true_positives) / 2;
    last = next;
  }
  return rate(area, positives() * negatives());
}

double Ranking::average_precision() const {
  double sum = 0;
  double found = 0;
  for (const Selection& next : curve_) {
    if (next.true_positives > found) sum += (next.true_positives - found) * precision(next);
    found = next.true_positives;
  }
  return rate(sum, positives());
}

}  // namespace deltadag
