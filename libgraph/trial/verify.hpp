// Tries removals with the real compiler. The user's files and build outputs are only read.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "libgraph/load/load.hpp"
#include "libgraph/model/change.hpp"

namespace incgraph::trial {

struct Options {
  std::size_t count = 0;  // How many lines to try.
  std::vector<std::string> trusted_compilers;
  bool tries_moves = true;
  bool joins = false;  // Also finds the changes that are safe together, and their patch.
};

// Throws Error unless the project was read from whole compilation databases.
void require_commands(const Project& project);

bool can_be_cut(const Graph& graph, IncludeId include);

// Takes the candidates in order, passing over those that cannot be cut.
Verification verify(const Project& project, std::span<const IncludeId> candidates, const Options& options);

}  // namespace incgraph::trial
