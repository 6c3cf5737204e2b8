// Runs the readers, in parallel and strongest first: the XML output, the pages, then the graphs. A file is
// not opened when those before it have told all that it could.
#pragma once

#include <vector>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/doxygen/format/any.hpp"
#include "libgraph/doxygen/read.hpp"

namespace incgraph::doxygen {

// Adds a diagnostic for each damaged file.
Contents gather(const Inputs& inputs, std::vector<Diagnostic>& diagnostics);

}  // namespace incgraph::doxygen
