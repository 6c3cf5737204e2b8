#include "analyzer/pass/routes.hpp"

#include <algorithm>
#include <tuple>

#include "analyzer/algo/unit_graph.hpp"
#include "libgraph/base/parallel.hpp"

namespace incgraph {
namespace {

// For each node but the first, the arc that found it. Nodes are numbered as they are found.
std::vector<std::size_t> finding_arcs(const UnitGraph& unit) {
  std::vector<std::size_t> arcs(1);
  for (std::size_t arc = 0; arc < unit.arcs.size(); ++arc) {
    if (unit.arcs[arc].second == arcs.size()) arcs.push_back(arc);
  }
  return arcs;
}

void merge(WayIn& way, const WayIn& other) {
  if (other.units == 0) return;
  if (way.units == 0 || std::tie(other.length, other.nearest) < std::tie(way.length, way.nearest)) {
    way.length = other.length;
    way.nearest = other.nearest;
  }
  way.units += other.units;
}

void trace_unit(const UnitGraph& unit, const std::vector<Node>& targets, Chains& chains) {
  const std::vector<std::size_t> found_by = finding_arcs(unit);
  const auto includer = [&](Node node) { return unit.arcs[found_by[node]].first; };
  std::vector<bool> on_chain(found_by.size());
  for (const Node target : targets) {
    for (Node node = target; node != 0 && !on_chain[node]; node = includer(node)) on_chain[node] = true;
  }
  std::vector<std::optional<std::uint32_t>> step_of(found_by.size());
  for (Node node = 1; node < found_by.size(); ++node) {
    if (!on_chain[node]) continue;
    step_of[node] = chains.steps.size();
    chains.steps.push_back({unit.includes[found_by[node]], step_of[includer(node)]});
  }
  for (const Node target : targets) chains.steps[step_of[target].value_or(0)].is_wanted = true;
}

}  // namespace

std::vector<WayIn> find_ways_in(const Graph& graph) {
  std::vector<std::vector<WayIn>> parts(thread_count());
  for_each_unit(graph, "Tracing chains", [&](UnitId id, UnitWalker& walker, std::size_t worker) {
    parts[worker].resize(graph.includes().size());
    const UnitGraph& unit = walker.walk(id);
    const std::vector<std::size_t> found_by = finding_arcs(unit);
    std::vector<std::uint32_t> lengths(found_by.size());
    for (Node node = 1; node < found_by.size(); ++node) {
      lengths[node] = lengths[unit.arcs[found_by[node]].first] + 1;
      merge(parts[worker][index_of(unit.includes[found_by[node]])], {1, lengths[node], id});
    }
  });
  std::vector<WayIn> ways(graph.includes().size());
  for (const std::vector<WayIn>& part : parts) {
    for (std::size_t i = 0; i < part.size(); ++i) merge(ways[i], part[i]);
  }
  return ways;
}

Chains trace_ways_in(const Graph& graph, const std::vector<WayIn>& ways, std::vector<IncludeId> wanted) {
  std::erase_if(wanted, [&](IncludeId id) { return ways[index_of(id)].units == 0; });
  const Groups<> by_unit(graph.units().size(), wanted.size(),
                         [&](std::uint32_t i) { return index_of(ways[index_of(wanted[i])].nearest); });
  Chains chains;
  UnitWalker walker(graph);
  for (const UnitId id : graph.units()) {
    if (by_unit[index_of(id)].empty()) continue;
    const UnitGraph& unit = walker.walk(id);
    std::vector<Node> targets;
    for (const std::uint32_t i : by_unit[index_of(id)]) {
      if (const auto node = walker.node_of(graph[wanted[i]].to)) targets.push_back(*node);
    }
    trace_unit(unit, targets, chains);
  }
  return chains;
}

}  // namespace incgraph
