#include "analyzer/algo/condensation.hpp"

#include <algorithm>
#include <bitset>

namespace incgraph {

Condensation::Condensation(const Digraph& graph)
    : components_(graph.strong_components()),
      members_(components_.count, graph.node_count(), [&](Node node) { return component_of(node); }) {
  std::vector<Arc> arcs;
  arcs.reserve(graph.arc_count());
  for (std::uint32_t component = 0; component < component_count(); ++component) {
    for (const Node member : members(component)) {
      for (const Node next : graph.successors(member)) {
        if (component_of(next) != component) arcs.emplace_back(component, component_of(next));
      }
    }
  }
  acyclic_ = Digraph(component_count(), arcs);
}

std::vector<std::uint32_t> Condensation::depths() const {
  std::vector<std::uint32_t> depth(component_count());
  for (std::uint32_t component = 0; component < component_count(); ++component) {
    for (const Node below : acyclic_.successors(component)) {
      depth[component] = std::max(depth[component], depth[below] + 1);
    }
  }
  return by_node(depth);
}

// Follows one block of targets at a time, a bit for each, so that memory stays linear in the graph.
std::vector<std::uint32_t> Condensation::reach_counts(const std::vector<bool>& counted) const {
  constexpr std::size_t kBlock = 512;
  std::vector<std::uint32_t> targets;  // The component of each counted node, ascending.
  for (std::uint32_t component = 0; component < component_count(); ++component) {
    for (const Node member : members(component)) {
      if (counted[member]) targets.push_back(component);
    }
  }
  std::vector<std::uint32_t> counts(component_count());
  std::vector<std::bitset<kBlock>> reached(component_count());
  std::vector<std::size_t> valid_for(component_count(), targets.size());  // Older blocks read as empty.
  for (std::size_t start = 0; start < targets.size(); start += kBlock) {
    const std::size_t end = std::min(start + kBlock, targets.size());
    std::size_t next = start;
    for (std::uint32_t component = targets[start]; component < component_count(); ++component) {
      std::bitset<kBlock> bits;
      for (; next < end && targets[next] == component; ++next) bits.set(next - start);
      for (const Node below : acyclic_.successors(component)) {
        if (valid_for[below] == start) bits |= reached[below];
      }
      if (bits.none()) continue;
      reached[component] = bits;
      valid_for[component] = start;
      counts[component] += static_cast<std::uint32_t>(bits.count());
    }
  }
  return by_node(counts);
}

}  // namespace incgraph
