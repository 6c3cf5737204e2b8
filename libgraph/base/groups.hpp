// The numbers from 0 to a count, grouped by a small key, in two flat arrays.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace incgraph {

template <class Item = std::uint32_t>
class Groups {
 public:
  Groups() = default;

  // Each group keeps its items in ascending order.
  template <class KeyOf>
  Groups(std::size_t keys, std::size_t items, KeyOf key_of) : starts_(keys + 2), items_(items) {
    for (std::size_t i = 0; i < items; ++i) ++starts_[key_of(static_cast<Item>(i)) + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = 0; i < items; ++i) {
      items_[starts_[key_of(static_cast<Item>(i)) + 1]++] = static_cast<Item>(i);
    }
  }

  std::span<const Item> operator[](std::size_t key) const {
    return {items_.data() + starts_[key], items_.data() + starts_[key + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Item> items_;
};

}  // namespace incgraph
