// Compilation databases as an input: every unit's include graph, as its compiler would see it.
#pragma once

#include <string>
#include <vector>

#include "libgraph/model/builder.hpp"

namespace incgraph::compiler {

struct ScanOptions {
  std::string root;  // Found from the sources when empty.
  std::vector<std::string> trusted_compilers;
  Shard shard;
};

// Adds a unit for each entry, whose `position` counts entries through all the databases in order. Returns
// the project's root. Throws Error when nothing could be read.
std::string scan(const std::vector<std::string>& databases, const ScanOptions& options,
                 GraphBuilder& builder);

}  // namespace incgraph::compiler
