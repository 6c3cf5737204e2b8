// What each word of a compile command does. The knowledge is one table, in flag_table.cpp.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "libgraph/compiler/command.hpp"

namespace incgraph::compiler {

enum class Effect : std::uint8_t {
  Unknown,  // Not in the table, like most warnings and optimisations.
  Ignored,  // In the table only so that its value is not taken for a flag.
  Input,
  Language,
  Define,
  Undefine,
  Include,
  IncludeMacros,
  IncludePrecompiled,
  QuoteFolder,
  AngleFolder,
  SystemFolder,
  AfterFolder,
  FrameworkFolder,
  SystemFrameworkFolder,
  CppSystemFolder,
  SysrootFolder,
  Prefix,
  PrefixedAngleFolder,
  PrefixedSystemFolder,
  SplitSearch,  // -I-
  MaxDepth,
  // These three are the allow-list: they change the compiler's macros or folders, and a probe gets them.
  Target,
  TargetPath,
  Sysroot,
  Action,       // -c, -E, ...
  Object,       // -o
  Output,       // It writes some other file.
  RunsProgram,  // It loads or starts code, or tells the driver where to find some.
  Redirects,    // Like RunsProgram, and it can change the macros or folders too.
  ForwardList,  // -Wp,
  Forward,      // -Xclang and its kin.
};

enum class Form : std::uint8_t {
  Alone,
  Switch,  // -fname or -fno-name.
  Joined,
  Separate,
  JoinedOrSeparate,
  EqualsOrSeparate,
};

struct FlagGroup {
  Effect effect;
  Form form;
  std::string_view spellings;  // Between spaces. Those of clang-cl may start with / instead.
};

std::span<const FlagGroup> flag_table(Syntax syntax);

// The views point into the command's words.
struct Argument {
  Effect effect = Effect::Unknown;
  std::string_view flag;  // As in the table.
  std::string_view value;
  bool is_separate = false;
  std::string_view via;  // The flag that forwards it to the compiler proper, if one does.
  // The words that hold it. One -Wp, word can hold several arguments.
  std::size_t first = 0;
  std::size_t last = 0;
};

// Every word but the compiler, with forwarded arguments last, as the driver passes them on. `source` is
// the entry's file, since clang-cl could take /Users/a.c for a flag.
std::vector<Argument> arguments_of(const Command& command, std::string_view source);

}  // namespace incgraph::compiler
