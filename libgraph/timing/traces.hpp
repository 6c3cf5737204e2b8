// Measured compile times, from the files that Clang's -ftime-trace writes.
#pragma once

#include <string>
#include <vector>

#include "libgraph/model/builder.hpp"

namespace incgraph::timing {

// Sets the seconds of the builder's units and files. Each path is a trace, or a folder to search for them.
void add_traces(const std::vector<std::string>& paths, GraphBuilder& builder);

}  // namespace incgraph::timing
