// Scans the units of a plan on all threads, and probes their compilers on the way.
#pragma once

#include <span>

#include "libgraph/compiler/plan.hpp"

namespace incgraph::compiler {

// Gives each job its visits or a failure. A source that includes nothing by its nature gets neither.
void run_jobs(std::span<Job> jobs, const std::vector<std::string>& trusted_compilers,
              preprocess::Workspace& workspace);

}  // namespace incgraph::compiler
