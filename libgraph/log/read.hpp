// Build logs as an input: the output of -H or /showIncludes, for toolchains that are not on this machine.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/model/builder.hpp"

namespace incgraph::log {

bool looks_like_log(std::string_view text);

// Returns the project's root: `root`, or one found from the paths when that is empty. Throws Error when
// nothing could be read.
std::string read(const std::vector<std::string>& logs, const std::string& root, GraphBuilder& builder);

}  // namespace incgraph::log
