// One run of a compiler, which tells all that the scan cannot know by itself. The run gets only what a
// Target holds, in an empty folder, without a shell and under a time limit.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "libgraph/compiler/configuration.hpp"
#include "libgraph/preprocess/macro.hpp"

namespace incgraph::compiler {

struct Probe {
  preprocess::Dialect dialect;
  std::vector<Configuration::Folder> search;
  std::vector<std::string> macros;  // As in a Configuration.
  std::vector<preprocess::BuiltinName> builtins;
  std::vector<std::string> implicit_includes;  // Such as stdc-predef.h.
  std::vector<std::uint32_t> answers;          // To the questions, in order.
};

// `questions` are such as "__has_builtin(x)". Throws Error.
Probe probe(const std::string& program, const Target& target, std::span<const std::string> questions);

// What the common standard libraries ask. It only saves runs: any other question is asked when it is met.
std::vector<std::string> common_questions(std::string_view language);

}  // namespace incgraph::compiler
