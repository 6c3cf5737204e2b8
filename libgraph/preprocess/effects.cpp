#include "libgraph/preprocess/effects.hpp"

namespace incgraph::preprocess {
namespace {

constexpr std::size_t kBudgetBytes = std::size_t{12} << 20;
constexpr std::uint32_t kMissesBeforeRecording = 4;
constexpr std::uint32_t kHitsPerRecording = 2;
constexpr std::uint32_t kMissesPerRetry = 32;  // Later units may be more alike than those so far.

}  // namespace

const Memo<Effect>::Entry* Effects::find(HeaderId header, State& state) {
  Record& record = grown_to(records_, header);
  const auto* entry = record.memo.find(state);
  ++(entry != nullptr ? record.hits : record.misses);
  return entry;
}

bool Effects::is_worth_recording(HeaderId header) const {
  const Record& record = records_[index_of(header)];
  if (record.misses < kMissesBeforeRecording || bytes_ > 2 * kBudgetBytes) return false;
  return record.misses <= kMissesBeforeRecording + record.hits / kHitsPerRecording ||
         record.misses % kMissesPerRetry == 0;
}

void Effects::add(HeaderId header, std::span<const Cell> reads, const Effect& effect) {
  bytes_ += sizeof(Memo<Effect>::Entry) + reads.size_bytes() + effect.writes.size_bytes() +
            effect.openings.size_bytes();
  const Effect copy{copy_to(arena_, effect.writes), copy_to(arena_, effect.openings), effect.height};
  records_[index_of(header)].memo.add(reads, copy, arena_);
}

void Effects::keep_within_budget() {
  if (bytes_ <= kBudgetBytes) return;
  records_.clear();
  arena_.release();
  bytes_ = 0;
}

}  // namespace incgraph::preprocess
