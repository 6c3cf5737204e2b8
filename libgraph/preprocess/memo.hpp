// Results of one piece of work (a header, a condition), each with the slots that it read and their values.
//
// The work is deterministic, so two runs read the same slots in the same order up to the first one whose
// value differs. The entries form a tree that branches there, and finding the one that fits reads each slot
// once, however many entries there are. Threads may share a memo without locks; entries never change.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <memory_resource>
#include <span>

#include "libgraph/preprocess/slot.hpp"

namespace incgraph::preprocess {

using Arena = std::pmr::monotonic_buffer_resource;

template <class Item>
std::span<const Item> copy_to(Arena& arena, std::span<const Item> items) {
  auto* copy = static_cast<Item*>(arena.allocate(items.size_bytes(), alignof(Item)));
  std::uninitialized_copy(items.begin(), items.end(), copy);
  return {copy, items.size()};
}

template <class Result>
class Memo {
 public:
  struct Entry {
    std::uint32_t fork;        // The first read that differs from the parent's,
    std::uint32_t fork_value;  // and its value here.
    Entry* sibling;
    std::atomic<Entry*> children;
    std::span<const Cell> reads;
    Result result;
  };

  Memo() = default;
  Memo(Memo&& other) noexcept : root_(other.root_.load()) {}

  // The entry whose reads all hold in `state`, if there is one.
  template <class State>
  const Entry* find(State& state) const {
    const Entry* entry = root_.load(std::memory_order_acquire);
    for (std::size_t at = 0; entry != nullptr;) {
      at = state.first_difference(entry->reads, at);
      if (at == entry->reads.size()) break;
      entry = child_of(*entry, at, state.peek(entry->reads[at].slot));
    }
    return entry;
  }

  // `arena` must outlive every use of the memo.
  void add(std::span<const Cell> reads, const Result& result, Arena& arena) {
    std::atomic<Entry*>* list = &root_;
    std::size_t fork = 0;
    for (Entry* entry = root_.load(std::memory_order_acquire); entry != nullptr;) {
      const auto [ours, theirs] = std::ranges::mismatch(reads.subspan(fork), entry->reads.subspan(fork));
      if (ours == reads.end() || theirs == entry->reads.end()) return;  // Another thread was first.
      fork = ours - reads.begin();
      list = &entry->children;
      entry = child_of(*entry, fork, ours->value);
    }
    auto* added =
        new (arena.allocate(sizeof(Entry), alignof(Entry))) Entry{static_cast<std::uint32_t>(fork),
                                                                  reads.empty() ? 0 : reads[fork].value,
                                                                  nullptr,
                                                                  nullptr,
                                                                  copy_to(arena, reads),
                                                                  result};
    while (!list->compare_exchange_strong(added->sibling, added) && list != &root_) {
    }
  }

 private:
  // Older ones are forgotten, so that a macro with a new value in each unit does not cost quadratic time.
  static constexpr int kMaxSiblings = 64;

  static Entry* child_of(const Entry& parent, std::size_t fork, std::uint32_t value) {
    Entry* child = parent.children.load(std::memory_order_acquire);
    for (int left = kMaxSiblings; child != nullptr && left > 0; child = child->sibling, --left) {
      if (child->fork == fork && child->fork_value == value) return child;
    }
    return nullptr;
  }

  std::atomic<Entry*> root_ = nullptr;
};

}  // namespace incgraph::preprocess
