// Where compilers and language standards disagree about preprocessing.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace incgraph::preprocess {

enum class Trait : std::uint8_t {
  // These change how a file is split into tokens and directives.
  RawStrings,
  DigitSeparators,
  Trigraphs,
  Elifdef,
  // These change what the directives do.
  TrueIsOne,
  WordOperators,  // and, or, not, ...
  UnsignedChar,
  UnsignedWideChar,
  DropsLoneComma,  // In `, ## __VA_ARGS__`, when `...` is the only parameter and is empty.
  Modules,
  Clang,            // Its rules for #include_next, #pragma once and links, rather than GCC's.
  SplitSearch,      // By -I-: "name" is not looked for beside its includer.
  MicrosoftSearch,  // "name" is also looked for beside each file further up the chain.
};

class Dialect {
 public:
  constexpr Dialect() = default;
  constexpr Dialect(std::initializer_list<Trait> traits) {
    for (const Trait trait : traits) add(trait);
  }

  constexpr void add(Trait trait) { bits_ |= 1U << static_cast<unsigned>(trait); }
  constexpr bool has(Trait trait) const { return (bits_ >> static_cast<unsigned>(trait) & 1) != 0; }
  constexpr bool agrees(Dialect other, Dialect on) const { return ((bits_ ^ other.bits_) & on.bits_) == 0; }
  constexpr std::uint32_t bits() const { return bits_; }

  bool operator==(const Dialect&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

inline constexpr Dialect kModernCpp = {Trait::RawStrings, Trait::DigitSeparators, Trait::Elifdef,
                                       Trait::TrueIsOne,  Trait::WordOperators,   Trait::DropsLoneComma};

}  // namespace incgraph::preprocess
