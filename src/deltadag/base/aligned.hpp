#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace deltadag {

template <class T>
struct CacheLineAllocator {
  using value_type = T;
  static constexpr std::align_val_t kLine{64};

  CacheLineAllocator() = default;
  template <class Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t size) { return static_cast<T*>(::operator new(size * sizeof(T), kLine)); }
  void deallocate(T* values, std::size_t /*size*/) { ::operator delete(values, kLine); }
  bool operator==(const CacheLineAllocator&) const = default;
};

/// For vector kernels: a load or store across two cache lines costs double.
using AlignedNumbers = std::vector<double, CacheLineAllocator<double>>;

}  // namespace deltadag
