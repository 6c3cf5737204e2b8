// Tokens, and macro definitions as the expander needs them.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "libgraph/preprocess/lexer.hpp"
#include "libgraph/preprocess/slot.hpp"

namespace incgraph::preprocess {

class Names;

struct Token {
  std::string_view text;
  Slot name = Slot::None;  // Of an identifier. For a parameter, its number.
  TokenKind kind = TokenKind::End;
  bool after_blank = false;
  bool painted = false;  // Met while its own macro was being expanded, so it never expands.
  bool from_counter = false;

  bool is(char c) const { return text.size() == 1 && text[0] == c; }
};

// Lines run on. The tokens point into `text`, or into `names`.
std::vector<Token> tokenize(std::string_view text, Names& names, Dialect dialect = kModernCpp);

enum class Builtin : std::uint8_t {
  None,
  Line,
  File,
  FileName,
  BaseFile,
  IncludeLevel,
  Counter,
  Date,
  HasInclude,
  HasIncludeNext,
  HasEmbed,
  Question,          // Only the compiler knows the answer.
  ExpandedQuestion,  // Its argument is expanded first.
  BuiltinQuestion,   // GCC expands its argument, and Clang does not.
};

struct BuiltinName {
  std::string_view name;
  Builtin builtin;
};

// The macros that a compiler may have without listing them.
inline constexpr auto kBuiltins = std::to_array<BuiltinName>({
    {"__LINE__", Builtin::Line},
    {"__FILE__", Builtin::File},
    {"__FILE_NAME__", Builtin::FileName},
    {"__BASE_FILE__", Builtin::BaseFile},
    {"__INCLUDE_LEVEL__", Builtin::IncludeLevel},
    {"__COUNTER__", Builtin::Counter},
    {"__DATE__", Builtin::Date},
    {"__TIME__", Builtin::Date},
    {"__TIMESTAMP__", Builtin::Date},
    {"_Pragma", Builtin::None},
    {"__has_include", Builtin::HasInclude},
    {"__has_include__", Builtin::HasInclude},
    {"__has_include_next", Builtin::HasIncludeNext},
    {"__has_include_next__", Builtin::HasIncludeNext},
    {"__has_embed", Builtin::HasEmbed},
    {"__has_builtin", Builtin::BuiltinQuestion},
    {"__has_constexpr_builtin", Builtin::Question},
    {"__has_feature", Builtin::BuiltinQuestion},
    {"__has_extension", Builtin::BuiltinQuestion},
    {"__has_attribute", Builtin::ExpandedQuestion},
    {"__has_c_attribute", Builtin::ExpandedQuestion},
    {"__has_cpp_attribute", Builtin::ExpandedQuestion},
    {"__has_declspec_attribute", Builtin::ExpandedQuestion},
    {"__has_warning", Builtin::Question},
    {"__is_identifier", Builtin::Question},
    {"__is_target_arch", Builtin::Question},
    {"__is_target_vendor", Builtin::Question},
    {"__is_target_os", Builtin::Question},
    {"__is_target_environment", Builtin::Question},
    {"__is_target_variant_os", Builtin::Question},
    {"__is_target_variant_environment", Builtin::Question},
    {"__building_module", Builtin::Question},
});

struct Macro {
  std::vector<Token> body;
  std::uint32_t parameters = 0;
  bool takes_arguments = false;
  bool is_variadic = false;
  bool pastes = false;
  bool is_builtin = false;
  Builtin builtin = Builtin::None;
};

// `text` is what follows the macro's name in a #define.
Macro parse_macro(std::string_view text, Names& names);

// The slot and value for "NAME body" or "NAME(a, b) body". The slot is None when there is no name.
Cell definition(std::string_view text, Names& names);
Cell definition(const BuiltinName& builtin, Names& names);

inline bool is_paste(const Token& token) { return token.text == "##" || token.text == "%:%:"; }
inline bool is_hash(std::string_view text) { return text == "#" || text == "%:"; }

}  // namespace incgraph::preprocess
