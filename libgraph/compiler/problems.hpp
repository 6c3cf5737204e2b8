// Turns what went wrong in a scan into diagnostics. Each problem is named once, however many units meet it.
#pragma once

#include <span>
#include <vector>

#include "libgraph/compiler/plan.hpp"

namespace incgraph::compiler {

std::vector<Diagnostic> diagnostics_of(std::span<const Job> jobs, const preprocess::Workspace& workspace,
                                       const Layout& layout);

}  // namespace incgraph::compiler
