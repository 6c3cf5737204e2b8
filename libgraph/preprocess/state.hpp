// The value of every slot in the unit that one thread is reading. While a recording is open, a journal
// notes what is read and written, so that the work can be summed up for a Memo.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "libgraph/preprocess/names.hpp"

namespace incgraph::preprocess {

class State {
 public:
  struct Derived {
    std::uint32_t value;
    bool lasts = true;  // Beyond this unit, until forget_derived().
  };

  struct Summary {
    std::span<const Cell> reads;   // What was read before being written, in the order of first use.
    std::span<const Cell> writes;  // The last value of each.
  };

  // `derive` works out a Lookup or an Answer.
  State(const Names& names, std::function<Derived(const Meaning&)> derive)
      : names_(names), derive_(std::move(derive)) {}

  // Leaves no trace, so the caller must have read the slot in the same recording.
  std::uint32_t peek(Slot slot) const {
    return index_of(slot) < values_.size() ? values_[index_of(slot)] : 0;
  }

  std::uint32_t read(Slot slot) {
    const std::uint32_t value = peek(slot);
    if (recordings_ > 0) note(Cell{slot, value});
    return value;
  }

  std::uint32_t read_derived(Slot slot) {
    if (peek(slot) == 0) derive(slot);
    return read(slot);
  }

  void write(Slot slot, std::uint32_t value) {
    cell(slot) = value;
    written_.push_back(slot);
    if (recordings_ > 0) note(as_write({slot, value}));
  }

  // As if the work had been done again. The writes must last until the unit ends.
  void replay(const Summary& summary);

  // The index of the first of `reads` from `from` on that does not hold, or their number.
  std::size_t first_difference(std::span<const Cell> reads, std::size_t from);

  // Recordings nest. A summary is valid until the next one is made.
  std::size_t open_recording();
  Summary close_recording(std::size_t mark);
  void abandon_recording();

  void end_unit();
  void forget_derived();

 private:
  static constexpr std::uint32_t kWriteBit = 1U << 31;
  static Cell as_write(Cell cell) { return {id_at<Slot>(index_of(cell.slot) | kWriteBit), cell.value}; }

  std::uint32_t& cell(Slot slot) { return grown_to(values_, slot); }
  void note(Cell event);
  void note(const Summary& summary);
  void derive(Slot slot);

  const Names& names_;
  std::function<Derived(const Meaning&)> derive_;
  std::vector<std::uint32_t> values_;
  // What to clear, since clearing all slots for each unit would be quadratic in the size of the build.
  std::vector<Slot> written_;
  std::vector<std::span<const Cell>> replayed_;
  std::vector<Slot> derived_;

  std::size_t recordings_ = 0;
  std::vector<Cell> journal_;
  std::vector<std::uint8_t> seen_;
  std::vector<Cell> reads_;
  std::vector<Cell> writes_;
};

}  // namespace incgraph::preprocess
