#include "analyzer/pass/flame.hpp"

#include <algorithm>
#include <tuple>

#include "analyzer/algo/dominators.hpp"

namespace incgraph {
namespace {

std::vector<Frame> frames_by_node(const Graph& graph, const Costs& costs, const UnitGraph& unit,
                                  const DominatorTree& tree) {
  std::vector<Cost> own;
  own.reserve(unit.readings.size());
  for (const ReadingId reading : unit.readings) own.push_back(costs[reading]);
  std::vector<Frame> frames;
  for (const Cost& cost : tree.subtree_sums(std::move(own))) {
    frames.push_back(
        {.file = graph[unit.readings[frames.size()]].file, .cost = cost, .is_shared = !frames.empty()});
  }
  for (const auto& [from, to] : unit.arcs) {
    if (tree.parent(to) == from) frames[to].is_shared = false;
  }
  return frames;
}

}  // namespace

std::vector<Frame> flame_of(const Graph& graph, const Costs& costs, const UnitGraph& unit,
                            std::int64_t least) {
  const DominatorTree tree(unit.digraph());
  std::vector<Frame> frames = frames_by_node(graph, costs, unit, tree);
  const std::size_t nodes = frames.size();
  const Groups<Node> children(nodes + 1, nodes,
                              [&](Node node) { return node == 0 ? nodes : tree.parent(node); });

  std::vector<Frame> flame;
  std::vector<std::size_t> stack{0};
  while (!stack.empty()) {
    const std::size_t top = stack.back();
    stack.pop_back();
    flame.push_back(frames[top]);
    if (top >= nodes) continue;
    Frame rest{.depth = frames[top].depth + 1};
    std::vector<std::size_t> kept;
    for (const Node child : children[top]) {
      frames[child].depth = rest.depth;
      if (costs.weight(frames[child].cost) >= least) {
        kept.push_back(child);
      } else {
        rest.cost += frames[child].cost;
      }
    }
    std::ranges::sort(kept, {}, [&](std::size_t node) {
      return std::tuple(frames[node].is_shared, -costs.weight(frames[node].cost), node);
    });
    if (rest.cost.files > 0) {
      kept.push_back(frames.size());
      frames.push_back(rest);
    }
    stack.insert(stack.end(), kept.rbegin(), kept.rend());
  }
  return flame;
}

}  // namespace incgraph
