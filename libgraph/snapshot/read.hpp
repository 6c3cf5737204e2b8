// Snapshots as an input. Several merge: the shards of one build, or builds that are to be seen together.
#pragma once

#include <string>
#include <vector>

#include "libgraph/model/builder.hpp"

namespace incgraph::snapshot {

// Throws Error when one is damaged, is of a newer format, or does not fit the others.
void read(const std::vector<std::string>& files, GraphBuilder& builder);

// Says which shards of the build are absent, if any are.
std::vector<Diagnostic> missing_shards(const Facts& facts);

}  // namespace incgraph::snapshot
