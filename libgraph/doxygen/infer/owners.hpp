// What the order of the areas tells. Graphviz takes the nodes by number and writes the unwritten
// targets of each, ascending. So the areas fall into runs, one for each *owner*, the lowest-numbered
// box with an arrow to them, and the owners ascend.
#pragma once

#include <optional>
#include <vector>

#include "libgraph/doxygen/infer/prior.hpp"

namespace incgraph::infer {

struct Owner {
  Node node = 0;
  float probability = 0;
};

// For each node, the nodes that may own it.
using Owners = std::vector<std::vector<Owner>>;

// For each node, the nearest earlier node in a higher row. Following these links visits every node
// that the walk may have been inside when it met the first.
std::vector<Node> enclosing_nodes(const Layout& layout);

// 1 where the numbers fall at this area, since a new run must start there; else 0.
Node step_before(const Layout& layout, std::size_t area);

// For a numbered layout, assuming that an owner lies above all that the walk meets inside it, as it does
// unless a cycle interferes. Empty if no graph gives the order then.
std::optional<Owners> weigh_owners(const Layout& layout, const Prior& prior);

}  // namespace incgraph::infer
