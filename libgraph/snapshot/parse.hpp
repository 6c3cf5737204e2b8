// One snapshot's JSON into an empty builder. Its figures are not trusted: the passes compute them again.
#pragma once

#include <string>

#include "libgraph/model/builder.hpp"

namespace incgraph::snapshot {

// Throws Error with the place of the first fault.
void parse(std::string text, const std::string& file, GraphBuilder& builder);

}  // namespace incgraph::snapshot
