// All that a compile command says about preprocessing, apart from its source. Most entries of a database
// share theirs with many others.
#pragma once

#include <string>
#include <vector>

#include "libgraph/compiler/command.hpp"
#include "libgraph/preprocess/search_path.hpp"

namespace incgraph::compiler {

// What a probe of the compiler gets. All of it comes from allow-lists.
struct Target {
  Syntax syntax = Syntax::Gnu;
  std::string language;  // As -x spells it.
  std::vector<std::string> flags;
  std::vector<std::string> variables;  // NAME=value.

  auto operator<=>(const Target&) const = default;
};

struct Configuration {
  struct Folder {
    std::string path;  // Absolute.
    preprocess::Chain chain;
    bool holds_frameworks = false;

    auto operator<=>(const Folder&) const = default;
  };

  std::string compiler;  // As written.
  std::string folder;
  Target target;
  std::vector<Folder> search;
  std::vector<std::string> macros;  // In order: "+NAME body" defines, and "-NAME" undefines.
  std::vector<std::string> macro_files;
  std::vector<std::string> forced;
  std::vector<std::string> withheld;  // Flags that could change the result, but that no probe may get.
  bool looks_beside_includer = true;
  std::uint32_t max_depth = 200;

  auto operator<=>(const Configuration&) const = default;
};

struct Compilation {
  Configuration configuration;
  std::string object;  // As written; empty when the command names none.
};

// `source` is the entry's file, as written.
Compilation compilation_of(const Command& command, std::string_view source);

}  // namespace incgraph::compiler
