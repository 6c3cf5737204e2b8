// A graph with each cycle shrunk to one node, and the figures that are easy to compute once it has no cycles.
#pragma once

#include <cstdint>
#include <vector>

#include "libgraph/base/groups.hpp"
#include "libgraph/model/digraph.hpp"

namespace incgraph {

class Condensation {
 public:
  explicit Condensation(const Digraph& graph);

  std::uint32_t component_count() const { return components_.count; }
  std::uint32_t component_of(Node node) const { return components_.of_node[node]; }
  std::span<const Node> members(std::uint32_t component) const { return members_[component]; }

  // For each node, the arcs on the longest chain below it.
  std::vector<std::uint32_t> depths() const;

  // For each node, how many of the counted nodes it reaches, itself among them.
  std::vector<std::uint32_t> reach_counts(const std::vector<bool>& counted) const;

  // For each node, the `|` of the marks of all that it reaches, itself among them.
  template <class Mark>
  std::vector<Mark> gather(const std::vector<Mark>& marks) const {
    std::vector<Mark> gathered(component_count());
    for (std::uint32_t component = 0; component < component_count(); ++component) {
      for (const Node member : members(component)) gathered[component] |= marks[member];
      for (const Node below : acyclic_.successors(component)) gathered[component] |= gathered[below];
    }
    return by_node(gathered);
  }

 private:
  template <class Value>
  std::vector<Value> by_node(const std::vector<Value>& by_component) const {
    std::vector<Value> values;
    values.reserve(components_.of_node.size());
    for (const std::uint32_t component : components_.of_node) values.push_back(by_component[component]);
    return values;
  }

  StrongComponents components_;
  Groups<Node> members_;
  Digraph acyclic_;
};

}  // namespace incgraph
