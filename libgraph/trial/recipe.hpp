// A compile command made fit for trials: it reads through a mirror, writes nothing of its own, and leaves
// out what makes equal programs differ, such as debug information and LTO.
#pragma once

#include <string>
#include <vector>

#include "libgraph/compiler/database.hpp"

namespace incgraph::trial {

struct Recipe {
  std::string program;
  std::string folder;  // Real, and outside the mirror.
  std::vector<std::string> flags;
  std::vector<std::string> environment;
  std::vector<std::string> search_folders;  // Absolute, and outside the mirror.
  std::string source;
  std::string language;
  bool makes_object = true;  // False for a header that is precompiled.

  auto operator<=>(const Recipe&) const = default;
};

// `mirror` goes before each absolute path. Throws Error when the compiler may not be run, or when a flag
// could start another program and the user has not named the compiler as trusted.
Recipe recipe_of(const compiler::Entry& entry, const std::string& mirror,
                 const std::vector<std::string>& trusted);

}  // namespace incgraph::trial
