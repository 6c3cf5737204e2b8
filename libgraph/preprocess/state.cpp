#include "libgraph/preprocess/state.hpp"

namespace incgraph::preprocess {

void State::note(Cell event) { journal_.push_back(event); }

void State::derive(Slot slot) {
  const Derived derived = derive_(names_.meaning(slot));
  cell(slot) = derived.value;
  (derived.lasts ? derived_ : written_).push_back(slot);
}

void State::replay(const Summary& summary) {
  std::span<std::uint32_t> values = values_;
  for (const Cell& write : summary.writes) {
    if (index_of(write.slot) >= values.size()) {
      cell(write.slot);
      values = values_;
    }
    values[index_of(write.slot)] = write.value;
  }
  if (!summary.writes.empty()) replayed_.push_back(summary.writes);
  if (recordings_ > 0) note(summary);
}

void State::note(const Summary& summary) {
  journal_.append_range(summary.reads);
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

// Without branches on the data, which no processor can predict here.
State::Summary State::close_recording(std::size_t mark) {
  constexpr std::uint8_t kRead = 1;
  constexpr std::uint8_t kWritten = 2;
  const std::span<const Cell> events = std::span(journal_).subspan(mark);
  reads_.resize(std::max(reads_.size(), events.size()));
  writes_.resize(reads_.size());
  std::uint32_t last_slot = 0;
  for (const Cell& event : events) last_slot = std::max(last_slot, index_of(event.slot) & ~kWriteBit);
  grown_to(seen_, last_slot);
  std::uint8_t* const seen = seen_.data();
  Cell* next_read = reads_.data();
  Cell* next_write = writes_.data();
  for (const Cell event : events) {
    const std::uint32_t index = index_of(event.slot) & ~kWriteBit;
    const unsigned use = index == index_of(event.slot) ? kRead : kWritten;
    const unsigned before = seen[index];
    seen[index] = before | use;
    *next_read = event;
    next_write->slot = id_at<Slot>(index);
    next_read += static_cast<int>((before | use) == kRead) & static_cast<int>(before == 0);
    next_write += (use & ~before) / kWritten;
  }
  const std::span<Cell> reads(reads_.data(), next_read);
  const std::span<Cell> writes(writes_.data(), next_write);
  for (const Cell read : reads) seen[index_of(read.slot)] = 0;
  for (Cell& write : writes) {
    write.value = values_[index_of(write.slot)];
    seen[index_of(write.slot)] = 0;
  }
  // The summary takes the place of the events, so that outer recordings have less to go through.
  journal_.resize(mark);
  if (--recordings_ > 0) note(Summary{reads, writes});
  return {reads, writes};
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
