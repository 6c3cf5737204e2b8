// The bridge to the lone-map inference: which sheets need it, and what the rest of the site tells it.
#pragma once

#include <vector>

#include "libgraph/doxygen/infer/infer.hpp"
#include "libgraph/doxygen/solve/solution.hpp"

namespace incgraph::doxygen {

// False when every include between the sheet's files is decided, and replaying Doxygen's walk over them
// gives the sheet's numbers and order. The lookup is turned to the sheet.
bool needs_guess(const Site& site, const Solution& solution, SheetIndex index, const BoxLookup& boxes);

// By sheet: the arrows that it allows but another sheet does not.
std::vector<std::vector<Arrow>> absent_arrows(const Site& site, const Solution& solution);

std::vector<infer::Finding> infer_sheet(const Site& site, const Solution& solution, const Sheet& sheet,
                                        const BoxLookup& boxes, std::vector<Arrow> absent);

}  // namespace incgraph::doxygen
