#include "libgraph/preprocess/state.hpp"

#include <utility>

namespace incgraph::preprocess {

void State::grow(Slot slot) { values_.resize(index_of(slot) + index_of(slot) / 4 + 1024); }

void State::derive(Slot slot) {
  const Derived derived = derive_(names_.meaning(slot));
  cell(slot) = derived.value;
  (derived.lasts ? derived_ : written_).push_back(slot);
}

void State::replay(const Summary& summary) {
  for (const Cell& write : summary.writes) cell(write.slot) = write.value;
  if (!summary.writes.empty()) replayed_.push_back(summary.writes);
  if (recordings_ == 0) return;
  journal_.insert(journal_.end(), summary.reads.begin(), summary.reads.end());
  const auto writes = journal_.insert(journal_.end(), summary.writes.begin(), summary.writes.end());
  std::transform(writes, journal_.end(), writes, as_write);
}

std::size_t State::first_difference(std::span<const Cell> reads, std::size_t from) {
  for (;; ++from) {
    while (from < reads.size() && peek(reads[from].slot) == reads[from].value) ++from;
    if (from == reads.size()) return from;
    const auto [slot, value] = reads[from];
    if (peek(slot) != 0 || names_.meaning(slot).role < Role::Lookup) return from;
    derive(slot);
    if (peek(slot) != value) return from;
  }
}

std::size_t State::open_recording() {
  ++recordings_;
  return journal_.size();
}

State::Summary State::close_recording(std::size_t mark) {
  enum : std::uint8_t { kUnseen, kRead, kWritten };
  reads_.clear();
  writes_.clear();
  for (const Cell& event : std::span(journal_).subspan(mark)) {
    const std::uint32_t index = index_of(event.slot) & ~kWriteBit;
    if (index >= seen_.size()) seen_.resize(2 * std::size_t{index} + 1);
    if (index != index_of(event.slot)) {
      if (std::exchange(seen_[index], kWritten) != kWritten)
        writes_.push_back({id_at<Slot>(index), values_[index]});
    } else if (seen_[index] == kUnseen) {
      seen_[index] = kRead;
      reads_.push_back(event);
    }
  }
  for (const Cell& read : reads_) seen_[index_of(read.slot)] = kUnseen;
  for (const Cell& write : writes_) seen_[index_of(write.slot)] = kUnseen;
  // The summary takes the place of the events, so that outer recordings have less to go through.
  journal_.resize(mark);
  if (--recordings_ > 0) {
    journal_.insert(journal_.end(), reads_.begin(), reads_.end());
    for (const Cell& write : writes_) journal_.push_back(as_write(write));
  }
  return {reads_, writes_};
}

void State::abandon_recording() {
  if (--recordings_ == 0) journal_.clear();
}

void State::end_unit() {
  for (const Slot slot : written_) values_[index_of(slot)] = 0;
  for (const std::span<const Cell> writes : replayed_) {
    for (const Cell& write : writes) values_[index_of(write.slot)] = 0;
  }
  written_.clear();
  replayed_.clear();
}

void State::forget_derived() {
  for (const Slot slot : derived_) values_[index_of(slot)] = 0;
  derived_.clear();
}

}  // namespace incgraph::preprocess
