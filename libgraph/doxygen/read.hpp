// Doxygen's output as an input: single maps, pages and graphs, or whole sites.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/model/builder.hpp"

namespace incgraph::doxygen {

// Whether a file that begins like this (its first 64 KiB) may be something that Doxygen wrote, wrapped or
// not.
bool looks_like_output(std::string_view start);

// Whether a file of this name, met in a folder, is a sign that the folder holds Doxygen's output.
bool is_output_name(std::string_view path);

struct Inputs {
  std::vector<std::string> named;    // Files that the user named: each must be an include graph or list.
  std::vector<std::string> folders;  // Folders that the user named, for messages.
  std::vector<std::string> found;    // Every file in those folders; what is no include graph is passed over.
};

// Damaged files become diagnostics in the builder. Throws Error when nothing could be read.
void read(const Inputs& inputs, GraphBuilder& builder);

}  // namespace incgraph::doxygen
