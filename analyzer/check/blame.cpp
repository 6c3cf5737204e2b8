#include "analyzer/check/blame.hpp"

#include <algorithm>
#include <tuple>

#include "analyzer/algo/condensation.hpp"
#include "analyzer/algo/dominators.hpp"
#include "analyzer/algo/routes.hpp"

namespace incgraph {

std::optional<IncludeId> newest_of(const CheckContext& context, std::span<const IncludeId> includes) {
  const auto found = std::ranges::find_if(
      includes, [&](IncludeId id) { return context.baseline && !context.baseline->in_before[id]; });
  return found == includes.end() ? std::nullopt : std::optional(*found);
}

std::vector<IncludeId> Blame::deepest_chain(UnitId id) {
  const UnitGraph& unit = walker_.walk(id);
  const Digraph digraph = unit.digraph();
  const std::vector<std::uint32_t> depths = Condensation(digraph).depths();
  std::vector<IncludeId> chain;
  for (Node node = 0; depths[node] > 0;) {
    // A node's depth is shared only within its cycle, which the chain may have to cross.
    const Routes routes(digraph, node, [&](Node next) { return depths[next] == depths[node]; });
    node = *std::ranges::find(routes.reached(), depths[node] - 1, [&](Node next) { return depths[next]; });
    chain = std::move(chain) + routes.to(node, unit.includes);
  }
  return chain;
}

std::vector<IncludeId> Blame::heaviest_chain(UnitId id) {
  const Graph& graph = context_.analysis.graph();
  const Costs& costs = context_.analysis.costs();
  const UnitGraph& unit = walker_.walk(id);
  if (unit.arcs.empty()) return {};
  std::vector<std::int64_t> weights;
  weights.reserve(unit.readings.size());
  for (const ReadingId reading : unit.readings) weights.push_back(costs.weight(costs[reading]));
  const DominatorTree tree(unit.digraph());
  weights = tree.subtree_sums(std::move(weights));
  const auto rank = [&](std::size_t arc) {
    const IncludeId include = unit.includes[arc];
    return std::tuple(graph[graph[include].from].editable && !graph[include].forced,
                      newest_of(context_, {&include, 1}).has_value(), weights[unit.arcs[arc].second]);
  };
  std::size_t best = 0;
  for (std::size_t arc = 1; arc < unit.arcs.size(); ++arc) {
    if (rank(arc) > rank(best)) best = arc;
  }
  // Most of that weight may come in through one line further down, which says more.
  auto least = rank(best);
  std::get<2>(least) -= std::get<2>(least) / 5;
  for (std::size_t arc = best; arc < unit.arcs.size(); ++arc) {
    if (rank(arc) >= least && tree.dominates(unit.arcs[best].second, unit.arcs[arc].first) &&
        tree.parent(unit.arcs[arc].second) == unit.arcs[arc].first) {
      best = arc;
    }
  }
  return shortest_chain(unit, unit.arcs[best].first) + std::vector{unit.includes[best]};
}

std::vector<IncludeId> Blame::includer_of(FileId file) const {
  const auto includers = context_.analysis.graph().includers_of(file);
  return {newest_of(context_, includers).value_or(includers.back())};
}

}  // namespace incgraph
