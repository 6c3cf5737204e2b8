// Ids are enums over 32 bits: small, and swapping two kinds of them will not compile.
#pragma once

#include <cstddef>
#include <cstdint>

namespace incgraph {

template <class Id>
constexpr std::uint32_t index_of(Id id) {
  return static_cast<std::uint32_t>(id);
}

template <class Id>
constexpr Id id_at(std::size_t index) {
  return static_cast<Id>(index);
}

// The ids from `first` up to but not including `last`.
template <class Id>
struct IdRange {
  struct Iterator {
    std::uint32_t index;
    Id operator*() const { return id_at<Id>(index); }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };

  std::uint32_t first = 0;
  std::uint32_t last = 0;

  Iterator begin() const { return {first}; }
  Iterator end() const { return {last}; }
  Id operator[](std::size_t index) const { return id_at<Id>(first + index); }
  std::size_t size() const { return last - first; }
  bool empty() const { return first == last; }
};

template <class Id>
IdRange<Id> ids_below(std::size_t count) {
  return {0, static_cast<std::uint32_t>(count)};
}

}  // namespace incgraph
