// Dense tables of numbers, and the arithmetic on their rows that takes most of the inference's time.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace incgraph::infer {

// Rows are padded to whole blocks, since compilers readily vectorise loops of a fixed length.
inline constexpr std::size_t kBlock = 8;

template <class T>
class Matrix {
 public:
  Matrix() = default;
  explicit Matrix(std::size_t size) : Matrix(size, size) {}
  Matrix(std::size_t rows, std::size_t columns)
      : columns_((columns + kBlock - 1) / kBlock * kBlock), cells_(rows * columns_) {}

  std::span<T> operator[](std::size_t row) { return {cells_.data() + row * columns_, columns_}; }
  std::span<const T> operator[](std::size_t row) const { return {cells_.data() + row * columns_, columns_}; }

 private:
  std::size_t columns_ = 0;
  std::vector<T> cells_;
};

// Sets each cell of a matrix's row to `combine(cell, other's cell)`, as far as both rows go.
template <class T, class Combine>
void update_row(std::span<T> row, std::span<const T> other, Combine combine) {
  const std::size_t size = std::min(row.size(), other.size());
  for (std::size_t first = 0; first < size; first += kBlock) {
    std::array<T, kBlock> block;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBlock; ++i) block[i] = combine(row[first + i], other[first + i]);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBlock; ++i) row[first + i] = block[i];
  }
}

inline void add_scaled(std::span<float> sum, std::span<const float> terms, float factor) {
  update_row(sum, terms, [factor](float cell, float term) { return cell + factor * term; });
}

inline float dot(std::span<const float> row, std::span<const float> other) {
  std::array<float, kBlock> sums{};
  for (std::size_t first = 0; first < row.size(); first += kBlock) {
    for (std::size_t i = 0; i < kBlock; ++i) sums[i] += row[first + i] * other[first + i];
  }
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

}  // namespace incgraph::infer
