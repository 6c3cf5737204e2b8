// Limits on cycles, on each unit or header, and on growth.
#pragma once

#include "analyzer/check/finding.hpp"

namespace incgraph {

std::vector<Finding> check_budget(const CheckContext& context, const Budget& budget);

// A file of rules that the project passes today, with some room to grow.
std::string starter_rules(const Analysis& analysis, const Selection& selection);

}  // namespace incgraph
