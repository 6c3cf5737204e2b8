// Tells what kind of input each file or folder is, by its content.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "libgraph/base/diagnostic.hpp"

namespace incgraph {

enum class Format { Doxygen, Database, Log, Tree, Snapshot };

struct Survey {
  Format format = Format::Database;
  std::vector<std::string> named;    // Files that the user named, or that stand for a folder.
  std::vector<std::string> folders;  // Doxygen sites or source trees.
  std::vector<std::string> found;    // The files in those folders.
  std::vector<Diagnostic> problems;  // Inputs that were left out.
  std::vector<Diagnostic> choices;   // What was taken, where a folder could mean several things.
};

// Throws Error when no input is usable, or when they are of different kinds.
Survey survey(const std::vector<std::string>& inputs);

}  // namespace incgraph
