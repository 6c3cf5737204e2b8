// Numbers distinct byte strings from 1 and keeps a value beside each. All threads share one, and nearly
// every call finds its key, so finding takes no lock. Numbers follow thread timing: never let them order
// a result.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "libgraph/base/ids.hpp"

namespace incgraph::preprocess {

template <class Plain>
std::string_view bytes_of(const Plain& plain) {
  static_assert(std::has_unique_object_representations_v<Plain>, "padding would make equal keys differ");
  return {reinterpret_cast<const char*>(&plain), sizeof plain};
}

template <class Plain>
std::string_view bytes_of(std::span<const Plain> items) {
  return items.empty() ? std::string_view() : std::string_view(bytes_of(items[0]).data(), items.size_bytes());
}

// For a table of one's own beside an interner.
template <class Item, class Id>
Item& grown_to(std::vector<Item>& items, Id id) {
  if (index_of(id) >= items.size()) [[unlikely]]
    items.resize(index_of(id) + index_of(id) / 4 + 256);
  return items[index_of(id)];
}

template <class Id, class Value>
class Interner {
 public:
  Interner() { publish(std::make_unique<Table>(1024)); }
  Interner(const Interner&) = delete;
  Interner& operator=(const Interner&) = delete;
  ~Interner() {
    for (const Id id : ids()) std::destroy_at(&entry(id));
  }

  // Id{} when the key is new.
  Id find(std::string_view key) const { return current().find(key, hash_of(key)); }

  // A new key's value is built from `arguments`.
  template <class... Arguments>
  Id intern(std::string_view key, Arguments&&... arguments) {
    const std::uint32_t hash = hash_of(key);
    if (const Id id = current().find(key, hash); id != Id{}) return id;
    // Adding takes far less time than falling asleep does.
    std::unique_lock lock(mutex_, std::defer_lock);
    for (int tries = 0; tries < kSpins && !lock.try_lock();) ++tries;
    if (!lock.owns_lock()) lock.lock();
    if (const Id id = current().find(key, hash); id != Id{}) return id;
    void* memory = arena_.allocate(sizeof(Entry) + key.size(), alignof(Entry));
    auto* added = new (memory) Entry{Value{std::forward<Arguments>(arguments)...}, key.size()};
    key.copy(reinterpret_cast<char*>(added + 1), key.size());
    if (++count_ == tables_.back()->entries.size()) grow();
    tables_.back()->entries[count_] = added;
    tables_.back()->insert(std::uint64_t{hash} << 32 | count_);
    return id_at<Id>(count_);
  }

  Value& operator[](Id id) const { return entry(id).value; }

  // Aligned for any integer, and valid as long as the interner.
  std::string_view key(Id id) const { return entry(id).key(); }

  // Only while no other thread adds.
  IdRange<Id> ids() const { return {1, count_ + 1}; }

 private:
  static constexpr int kSpins = 100;

  struct Entry {
    Value value;
    std::size_t size;

    std::string_view key() const { return {reinterpret_cast<const char*>(this + 1), size}; }
  };

  struct Table {
    std::vector<std::atomic<std::uint64_t>> cells;  // A hash above an id; at most half are in use.
    std::vector<Entry*> entries;

    explicit Table(std::size_t size) : cells(2 * size), entries(size) {}

    Id find(std::string_view key, std::uint32_t hash) const {
      for (std::size_t at = hash;; ++at) {
        const std::uint64_t cell = cells[at & (cells.size() - 1)].load(std::memory_order_acquire);
        const auto id = static_cast<std::uint32_t>(cell);
        if (id == 0 || (cell >> 32 == hash && entries[id]->key() == key)) return id_at<Id>(id);
      }
    }

    void insert(std::uint64_t cell) {
      const std::size_t mask = cells.size() - 1;
      std::size_t at = cell >> 32 & mask;
      while (cells[at].load(std::memory_order_relaxed) != 0) at = (at + 1) & mask;
      cells[at].store(cell, std::memory_order_release);
    }
  };

  static std::uint32_t hash_of(std::string_view key) { return std::hash<std::string_view>{}(key); }
  const Table& current() const { return *current_.load(std::memory_order_acquire); }
  Entry& entry(Id id) const { return *current().entries[index_of(id)]; }

  void grow() {
    const Table& old = *tables_.back();
    auto larger = std::make_unique<Table>(2 * old.entries.size());
    std::ranges::copy(old.entries, larger->entries.begin());
    for (const auto& cell : old.cells) {
      if (const std::uint64_t content = cell.load(std::memory_order_relaxed)) larger->insert(content);
    }
    publish(std::move(larger));
  }

  void publish(std::unique_ptr<Table> table) {
    current_.store(table.get(), std::memory_order_release);
    tables_.push_back(std::move(table));
  }

  std::atomic<const Table*> current_;
  alignas(64) std::mutex mutex_;                // Writers keep off the cache line that readers need.
  std::vector<std::unique_ptr<Table>> tables_;  // A reader may still be in an old one.
  std::pmr::monotonic_buffer_resource arena_;
  std::uint32_t count_ = 0;
};

}  // namespace incgraph::preprocess
