// Everything that preprocessing reads or changes is a slot that holds a number: a macro, but also whether a
// file has said #pragma once, or where a header name leads. So one mechanism can tell what a header or a
// condition depended on.
#pragma once

#include <cstdint>

namespace incgraph::preprocess {

// An interned piece of text, such as a macro's definition. TextId{} is none.
enum class TextId : std::uint32_t {};

// A macro's slot holds the TextId of its definition, or 0.
enum class Slot : std::uint32_t {
  None,
  Defined,  // These five are identifiers.
  VaArgs,
  VaOpt,
  PragmaOperator,
  True,
  Dialect,         // Dialect::bits().
  Carriers,        // A TextId: the names of the macros that may expand to a pragma that matters.
  TracksOpenings,  // 1 once it matters, for every file, whether it has been opened before.
};

enum class Role : std::uint32_t {
  Macro,
  Mode,
  Pushed,  // The stack of #pragma push_macro.
  Opened,  // The folder through which a file was first opened.
  Once,    // The file that said #pragma once, among those that count as the same.
  // These are the same for the whole unit, worked out when first read, and never 0.
  Lookup,
  Answer,  // To a question such as __has_builtin(x).
};

struct Cell {
  Slot slot;
  std::uint32_t value;

  bool operator==(const Cell&) const = default;
};

}  // namespace incgraph::preprocess
