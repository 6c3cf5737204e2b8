// The dominator tree from node 0, which reaches every node. Boost's version recurses, so a long chain of
// includes overflows the stack; this is the semi-NCA algorithm (Georgiadis, Tarjan and Werneck), in loops.
#pragma once

#include <cstdint>
#include <vector>

#include "libgraph/model/digraph.hpp"

namespace incgraph {

class DominatorTree {
 public:
  explicit DominatorTree(const Digraph& graph);

  // The nearest other node that every path to this one passes. For node 0, itself.
  Node parent(Node node) const { return parent_[node]; }

  // Whether every path to `below` passes `above`. A node dominates itself.
  bool dominates(Node above, Node below) const { return entry_[below] - entry_[above] < size_[above]; }

  // For each node, the sum over all that it dominates.
  template <class Value>
  std::vector<Value> subtree_sums(std::vector<Value> values) const {
    for (std::size_t i = order_.size(); i-- > 1;) values[parent_[order_[i]]] += values[order_[i]];
    return values;
  }

 private:
  std::vector<Node> order_;  // Depth first, so each node comes after its dominators.
  std::vector<Node> parent_;
  std::vector<std::uint32_t> size_;
  std::vector<std::uint32_t> entry_;  // A subtree takes up the `size_` numbers from here.
};

}  // namespace incgraph
