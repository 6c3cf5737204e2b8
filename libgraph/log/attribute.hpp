// Which source each tree of a log belongs to. A parallel make mixes the output of its jobs, and a tree that
// cannot be told from its neighbours' is left out rather than given to the wrong source.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/log/parse.hpp"
#include "libgraph/model/certainty.hpp"

namespace incgraph::log {

struct Compile {
  const Block* block;
  std::string source;  // Empty when the log does not name it.
  const Tree* tree;    // Null when it includes nothing.
  Certainty files_known = Certainty::Exact;
};

struct Attribution {
  std::vector<Compile> compiles;
  std::vector<Diagnostic> diagnostics;  // Without a file.
};

// Whether the first source of a block has an #include. Nothing when the source is not on this machine.
using HasInclude = std::function<std::optional<bool>(const Block&)>;

Attribution attribute(const Log& log, const HasInclude& has_include);

}  // namespace incgraph::log
