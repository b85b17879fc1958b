#include "front/lent_numbers.hpp"

#include <algorithm>
#include <memory>
#include <span>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "deltadag/base/matrix.hpp"
#include "deltadag/base/workers.hpp"

namespace deltadag::front {
namespace {

/// In a matrix stored by rows these share a cache line, so they are copied together, a band of rows at a
/// time.
constexpr int kNeighbours = 8;
constexpr std::size_t kBand = 512;
constexpr std::size_t kValuesWorthThreads = 1 << 18;

/// Most of the time of a long copy goes to faults on fresh pages. One call can take them all at once.
void reserve_pages(Numbers& column, std::size_t rows) {
  column.reserve(rows);
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t kAlignment = 1 << 16;
  void* first = column.data();
  std::size_t bytes = rows * sizeof(double);
  if (std::align(kAlignment, kAlignment, first, bytes))
    madvise(first, bytes - bytes % kAlignment, MADV_POPULATE_WRITE);
#endif
}

void copy_neighbours(std::span<const LentNumbers> neighbours, Table& table) {
  const auto column_of = [&](const LentNumbers& lent) -> Numbers& {
    return std::get<Numbers>(table.columns[lent.column].values);
  };
  std::size_t strided_rows = 0;
  for (const LentNumbers& lent : neighbours) {
    reserve_pages(column_of(lent), lent.rows);
    if (lent.stride == 1) {
      column_of(lent).assign(lent.first, lent.first + lent.rows);
    } else {
      strided_rows = std::max(strided_rows, lent.rows);
    }
  }
  for (std::size_t end = kBand; end < strided_rows + kBand; end += kBand) {
    for (const LentNumbers& lent : neighbours) {
      Numbers& column = column_of(lent);
      for (std::size_t row = column.size(); row < std::min(end, lent.rows); ++row) {
        column.push_back(lent.first[static_cast<std::ptrdiff_t>(row) * lent.stride]);
      }
    }
  }
}

}  // namespace

void copy_lent_numbers(DataFrame& frame, int threads) {
  const std::span<const LentNumbers> lent = frame.lent;
  const int units = (count(lent) + kNeighbours - 1) / kNeighbours;
  const auto copy = [&](int unit) {
    const int first = unit * kNeighbours;
    copy_neighbours(lent.subspan(first, std::min(kNeighbours, count(lent) - first)), frame.table);
  };
  if (units > 1 && lent.size() * lent.front().rows >= kValuesWorthThreads) {
    Workers(threads).for_each("Copying", units, copy);
  } else {
    for (int unit = 0; unit < units; ++unit) copy(unit);
  }
  frame.lent.clear();
}

}  // namespace deltadag::front
