// The table of what the compiler made of each cut, with what each proven change saves.
#pragma once

#include <string>

#include "analyzer/pass/analysis.hpp"
#include "libgraph/model/change.hpp"

namespace incgraph {

// `patch_file` is empty when the changes were not tried together.
Result verdicts_result(const Analysis& analysis, const Verification& verification,
                       const std::string& patch_file);

}  // namespace incgraph
