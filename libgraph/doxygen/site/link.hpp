// Joins records and drawings into one site.
#pragma once

#include <vector>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/doxygen/format/any.hpp"
#include "libgraph/doxygen/site/site.hpp"

namespace incgraph::doxygen {

Site link_site(Contents contents, std::vector<Diagnostic>& diagnostics);

}  // namespace incgraph::doxygen
