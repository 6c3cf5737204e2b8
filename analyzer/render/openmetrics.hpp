// A result as OpenMetrics gauges: incgraph_KEY for each total, incgraph_SUBJECT_KEY for each figure of a row.
// The unknown has no series, and a figure that is not exact has a `certainty` label.
#pragma once

#include <map>
#include <string>

#include "analyzer/result/table.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

// The labels go on incgraph_run_info alone: on every series, each commit would start a new set of them.
void write_openmetrics(Sink& out, const Result& result, const std::map<std::string, std::string>& labels);

}  // namespace incgraph
