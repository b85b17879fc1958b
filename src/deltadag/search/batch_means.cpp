#include "deltadag/search/batch_means.hpp"

#include <algorithm>
#include <cmath>

#include "deltadag/base/matrix.hpp"

namespace deltadag {

void BatchMeans::add(std::vector<double> totals) {
  totals_.push_back(std::move(totals));
  if (totals_.size() < 2 * kLeastBatches) return;
  for (std::size_t batch = 0; batch < kLeastBatches; ++batch)
    totals_[batch] = std::move(totals_[2 * batch + 1]);
  totals_.resize(kLeastBatches);
  length_ *= 2;
}

double BatchMeans::error(int index) const {
  double batches = 0;
  double sum = 0;
  double squares = 0;
  for (int batch = 0; batch < count(totals_); ++batch) {
    if (index >= count(totals_[std::max(0, batch - 1)])) continue;
    const double mean = (totals_[batch][index] - (batch > 0 ? totals_[batch - 1][index] : 0)) / length_;
    ++batches;
    sum += mean;
    squares += mean * mean;
  }
  if (batches < 2) return 0;
  return std::sqrt(std::max(0.0, squares - sum * sum / batches) / (batches - 1) / count(totals_));
}

}  // namespace deltadag
