// The identifiers, slots and texts of one scan, shared by all its threads.
#pragma once

#include <array>
#include <atomic>

#include "libgraph/preprocess/interner.hpp"
#include "libgraph/preprocess/macro.hpp"
#include "libgraph/preprocess/memo.hpp"
#include "libgraph/preprocess/problem.hpp"

namespace incgraph::preprocess {

// What a slot stands for. The role says what the numbers mean.
struct Meaning {
  Role role = Role::Macro;
  std::array<std::uint32_t, 3> subject{};
};

struct Verdict {
  bool holds = false;
  Problem problem = Problem::None;
  TextId detail{};
};

class Names {
 public:
  Names();

  Slot slot(std::string_view identifier) { return slots_.intern(identifier); }
  // No identifier holds a zero byte, and a role does.
  Slot slot(const Meaning& meaning) { return slots_.intern(bytes_of(meaning), meaning); }
  const Meaning& meaning(Slot slot) const { return slots_[slot]; }
  std::string_view operator[](Slot slot) const { return slots_.key(slot); }

  TextId text(std::string_view text) { return texts_.intern(text); }
  std::string_view operator[](TextId text) const { return texts_.key(text); }

  // A copy that lives as long as the scan.
  std::string_view kept(std::string_view text) { return (*this)[this->text(text)]; }

  // Parsed when first needed: no directive ever expands most macros.
  const Macro& macro(TextId definition);

  Memo<Verdict>& verdicts(TextId condition) { return texts_[condition].verdicts; }

 private:
  struct Text {
    std::atomic<const Macro*> macro = nullptr;
    Memo<Verdict> verdicts;

    ~Text() { delete macro.load(); }
  };

  Interner<Slot, Meaning> slots_;
  Interner<TextId, Text> texts_;
};

}  // namespace incgraph::preprocess
