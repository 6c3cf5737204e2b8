// A bare source tree as an input. What rests on a guessed search path or condition is inferred.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/model/builder.hpp"

namespace incgraph::tree {

// Whether this is the name of a C or C++ source or header.
bool is_code_name(std::string_view path);
bool is_source_name(std::string_view path);

struct Inputs {
  std::vector<std::string> folders;  // That the user named.
  std::vector<std::string> files;    // The sources and headers in them, and any that the user named.
  std::string root;                  // Found from the files when empty.
  std::vector<std::string> include_folders;
  std::vector<std::string> defines;  // NAME or NAME=VALUE.
};

// Returns the project's root. Throws Error when nothing could be read.
std::string scan(const Inputs& inputs, GraphBuilder& builder);

}  // namespace incgraph::tree
