// The fewest arcs whose removal parts a set of sources from a target, by Boost's maximum flow.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "libgraph/model/digraph.hpp"

namespace incgraph {

// The positions of the arcs, or nothing if some route has no arc that may be cut. Among equally small cuts
// it gives the one nearest to the target.
std::optional<std::vector<std::size_t>> min_cut(std::size_t nodes, std::span<const Arc> arcs,
                                                const std::vector<bool>& may_cut,
                                                std::span<const Node> sources, Node target);

}  // namespace incgraph
