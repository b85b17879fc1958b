#include "deltadag/score/gram.hpp"

#include "deltadag/base/eigen.hpp"

namespace deltadag {

Gram::Gram(const Study& study, Workers& workers) : study_(&study), stored_(study.groups.size()) {
  workers.for_each("Gram matrices", groups(), [&](int k) {
    const auto values = as_eigen(study.groups[k].values);
    stored_[k] = Matrix(size(), size());
    as_eigen(stored_[k]).noalias() = values.transpose() * values;
  });
}

double Gram::operator()(int group, int i, int j) const { return stored_[group](i, j); }

void Gram::gather(int group, int variable, std::span<const int> others, double* out) const {
  for (const int other : others) *out++ = stored_[group](other, variable);
}

}  // namespace deltadag
