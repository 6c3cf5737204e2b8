// A light set of arcs whose removal leaves no cycle. The lightest is NP-hard to find; this one is minimal in
// that putting any of its arcs back closes a cycle.
#pragma once

#include <span>
#include <vector>

#include "libgraph/model/digraph.hpp"

namespace incgraph {

// The positions of those arcs, ascending.
std::vector<std::size_t> feedback_arcs(std::size_t nodes, std::span<const Arc> arcs,
                                       std::span<const std::size_t> weights);

}  // namespace incgraph
