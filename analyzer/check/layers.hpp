// Rules of the form "core/** may not reach ui/**".
#pragma once

#include "analyzer/check/finding.hpp"

namespace incgraph {

inline std::string_view key_of(const Layer& layer) {
  return layer.direct_only ? "may_not_include" : "may_not_reach";
}

// One finding for each include that leaves the layer on the way to a forbidden file.
std::vector<Finding> check_layer(const CheckContext& context, const Layer& layer);

}  // namespace incgraph
