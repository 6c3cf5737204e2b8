// The arithmetic of #if.
#pragma once

#include "libgraph/preprocess/expander.hpp"

namespace incgraph::preprocess {

// Whether the expression that the expander was started on holds. Throws Failure.
bool evaluate_condition(Expander& expander);

}  // namespace incgraph::preprocess
