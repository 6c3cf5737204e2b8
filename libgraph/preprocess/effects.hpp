// The whole effects of headers, as one thread has recorded them.
//
// Recording costs about as much as reading, so it has to pay: a header that is met once gains nothing, and
// one whose surroundings always differ only loses. When the records outgrow their budget they all go, since
// later units mostly use other headers, and the common ones are soon learnt again.
#pragma once

#include <vector>

#include "libgraph/preprocess/state.hpp"
#include "libgraph/preprocess/workspace.hpp"

namespace incgraph::preprocess {

// Of reading a header, with all that it includes.
struct Effect {
  std::span<const Cell> writes;
  std::span<const Opening> openings;
  std::uint32_t height = 0;  // Of its deepest chain of includes.
};

class Effects {
 public:
  // One whose reads all hold in `state`, if there is one.
  const Memo<Effect>::Entry* find(HeaderId header, State& state);

  // After a find that failed.
  bool is_worth_recording(HeaderId header) const;

  // Copies what the spans refer to.
  void add(HeaderId header, std::span<const Cell> reads, const Effect& effect);

  // Only between units, since a State refers to the writes that it has replayed.
  void keep_within_budget();

 private:
  struct Record {
    Memo<Effect> memo;
    std::uint32_t hits = 0;
    std::uint32_t misses = 0;
  };

  std::vector<Record> records_;
  Arena arena_;
  std::size_t bytes_ = 0;
};

}  // namespace incgraph::preprocess
