#include "deltadag/score/gram.hpp"

#include <algorithm>
#include <numeric>

#include "deltadag/score/products.hpp"

namespace deltadag {
namespace {

constexpr double kCacheBytes = 1e6;

double unseen_squares(const Group& group, int variable) {
  return group.unseen_squares.empty() ? 0 : group.unseen_squares[variable];
}

}  // namespace

Gram::Gram(const Study& study, Workers& workers, double storage_bytes)
    : study_(&study),
      stride_(padded(size())),
      diagonal_(static_cast<std::size_t>(groups()) * stride()),
      silent_(size()) {
  const double bytes = 8.0 * size() * stride() * groups();
  const bool store = bytes <= storage_bytes;
  small_ = store && bytes <= kCacheBytes;
  const int block_size = size() > 400 ? 96 : 24;
  const int blocks = (size() + block_size - 1) / block_size;
  if (store) blocks_.resize(blocks);
  if (store) stored_rows_.resize(size());

  workers.for_each("Gram matrices", blocks, [&](int block) {
    std::vector<int> variables(std::min(block_size, size() - block * block_size));
    std::iota(variables.begin(), variables.end(), block * block_size);
    if (store) blocks_[block] = compute_rows(variables, size());
    for (const int v : variables) {
      if (store) stored_rows_[v] = blocks_[block].column(v - variables.front()).data();
      for (int k = 0; k < groups(); ++k) {
        diagonal_[k * stride() + v] = (*this)(k, v, v);
        if (diagonal_[k * stride() + v] == 0) silent_[v] |= only(k);
      }
    }
  });
}

Matrix Gram::compute_rows(std::span<const int> variables, int width) const {
  Matrix rows(groups() * stride(), count(variables));
  std::vector<double*> out(variables.size());
  for (int k = 0; k < groups(); ++k) {
    const Group& group = study_->groups[k];
    for (int i = 0; i < count(variables); ++i) {
      out[i] = &rows(k * stride(), i);
      out[i][variables[i]] = unseen_squares(group, variables[i]);
    }
    add_cross_products(group.values, variables, width, out);
  }
  return rows;
}

double Gram::operator()(int group, int i, int j) const {
  if (is_stored()) return stored_row(i)[group * stride() + j];
  const Group& data = study_->groups[group];
  return dot(data.values.column(i), data.values.column(j)) + (i == j ? unseen_squares(data, i) : 0);
}

void Gram::gather(int group, int variable, std::span<const int> others, double* out) const {
  if (is_stored()) {
    const double* row = stored_row(variable) + group * stride();
    for (const int other : others) *out++ = row[other];
  } else {
    for (const int other : others) *out++ = (*this)(group, variable, other);
  }
}

void GramRows::prefetch(std::span<const int> variables) {
  if (gram_->is_stored()) return;
  std::vector<int> wanted;
  for (const int variable : variables) {
    if (rows_.try_emplace(variable, nullptr).second) wanted.push_back(variable);
  }
  if (wanted.empty()) return;
  const Matrix& batch = batches_.emplace_back(gram_->compute_rows(wanted, width_));
  for (int i = 0; i < count(wanted); ++i) rows_[wanted[i]] = batch.column(i).data();
}

const double* GramRows::row(int variable) {
  if (gram_->is_stored()) return gram_->stored_row(variable);
  prefetch({&variable, 1});
  return rows_[variable];
}

}  // namespace deltadag
