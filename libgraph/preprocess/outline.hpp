// A file reduced to its directives, with the number of tokens between them. It is made once for each file
// and holds for every unit, since nothing here depends on a macro.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/preprocess/names.hpp"

namespace incgraph::preprocess {

enum class DirectiveKind : std::uint8_t {
  Other,  // It has no effect on includes.
  If,
  Ifdef,
  Ifndef,
  Else,
  Endif,
  Define,
  Undef,
  Include,
  IncludeNext,
  Import,  // #import.
  Pragma,  // once, push_macro or pop_macro.
  Line,
  ModuleImport,
  Fault,  // #error, or something broken.
};

inline bool is_branch(DirectiveKind kind) {
  return kind >= DirectiveKind::If && kind <= DirectiveKind::Endif;
}
inline bool is_include(DirectiveKind kind) {
  return kind >= DirectiveKind::Include && kind <= DirectiveKind::Import;
}

struct Directive {
  DirectiveKind kind = DirectiveKind::Other;
  bool continues : 1 = false;       // #elif, #else or #endif rather than #if.
  bool computed : 1 = false;        // An include whose text needs expanding.
  bool keep : 1 = false;            // An include that an IWYU pragma keeps.
  bool carries_pragma : 1 = false;  // A definition that may expand to a pragma that matters.
  bool pragma_follows : 1 = false;  // The code after it may hold such a _Pragma.
  Problem problem = Problem::None;  // Of a fault.
  std::uint32_t line = 0;
  Slot name = Slot::None;    // The macro that is defined or tested.
  TextId text{};             // The rest of the line. For an include, its name with the quotes or brackets.
  std::uint32_t link = 0;    // For a branch, the index of the next one. For an include, which one it is.
  std::uint32_t tokens = 0;  // Read if the unit passes here: the code after it, and the next directive.
  std::uint32_t begin = 0;   // Offsets in the text.
  std::uint32_t end = 0;
};

struct Outline {
  std::vector<Directive> directives;  // The first is empty, and stands for the start of the file.
  std::uint32_t includes = 0;
  Slot guard = Slot::None;  // While this macro is defined, reading the file does nothing.
  bool says_once = false;   // It has a #pragma once, perhaps under a condition.
  Dialect consulted;        // The outline also holds for any dialect that agrees on these traits.
};

// Removes a BOM, and turns line ends and trigraphs into what they stand for. Returns whether the text
// holds a trigraph.
bool normalize(std::string& text, Dialect dialect);

// `text` must be normalized. Broken text gives faults among the directives, never an exception.
Outline outline_of(std::string_view text, Dialect dialect, Names& names);

}  // namespace incgraph::preprocess
