// System headers are most of what a C++ build reads, so a ranking without them misleads. They are taken
// from the user's own compiler, as it reads each one alone and without flags.
#pragma once

#include <map>
#include <set>
#include <string>

#include "libgraph/model/builder.hpp"

namespace incgraph::tree {

inline constexpr float kSystemConfidence = 0.9F;

struct SystemName {
  std::string name;  // Without quotes or brackets.
  bool is_cpp = false;

  auto operator<=>(const SystemName&) const = default;
};

// Adds those that the compiler has, with all that they include. Without a compiler on PATH, that is none.
std::map<SystemName, FileId> add_system_headers(const std::set<SystemName>& names, GraphBuilder& builder);

}  // namespace incgraph::tree
