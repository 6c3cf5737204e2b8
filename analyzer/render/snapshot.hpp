// The whole graph with its figures, as JSON that loads again as an input. docs/snapshots.md has the format.
#pragma once

#include "analyzer/pass/analysis.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

void write_snapshot(Sink& out, const Analysis& analysis);

}  // namespace incgraph
