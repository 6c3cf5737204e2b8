// The units of a solved site. A unit with a whole sheet has exactly the files on it. One whose sheet was cut,
// or that has none, gets what the rest of the site surely adds.
#pragma once

#include <vector>

#include "libgraph/doxygen/assemble/files.hpp"

namespace incgraph::doxygen {

void add_units(const Site& site, const Solution& solution, const std::vector<Added>& added,
               GraphBuilder& builder);

}  // namespace incgraph::doxygen
