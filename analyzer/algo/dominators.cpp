#include "analyzer/algo/dominators.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace incgraph {
namespace {

// A depth-first walk. Past this point nodes go by their numbers in it.
struct Walk {
  std::vector<Node> order;
  std::vector<std::uint32_t> number;
  std::vector<std::uint32_t> parent;

  explicit Walk(const Digraph& graph) {
    constexpr auto kUnseen = std::numeric_limits<std::uint32_t>::max();
    number.assign(graph.node_count(), kUnseen);
    order.reserve(graph.node_count());
    parent.reserve(graph.node_count());
    for (std::vector<std::pair<Node, std::uint32_t>> pending{{0, 0}}; !pending.empty();) {
      const auto [node, from] = pending.back();
      pending.pop_back();
      if (number[node] != kUnseen) continue;
      number[node] = static_cast<std::uint32_t>(order.size());
      order.push_back(node);
      parent.push_back(from);
      for (const Node next : graph.successors(node)) {
        if (number[next] == kUnseen) pending.emplace_back(next, number[node]);
      }
    }
  }
};

std::vector<std::uint32_t> semidominators(const Digraph& graph, const Walk& walk) {
  const Digraph reversed = graph.reversed();
  std::vector<std::uint32_t> semi(walk.order.size());
  std::ranges::iota(semi, 0);
  std::vector<std::uint32_t> lowest = semi;  // On the compressed path up to `ancestor`.
  std::vector<std::uint32_t> ancestor = walk.parent;
  std::vector<std::uint32_t> path;
  for (auto current = static_cast<std::uint32_t>(semi.size()); current-- > 1;) {
    for (const Node predecessor : reversed.successors(walk.order[current])) {
      const std::uint32_t start = walk.number[predecessor];
      for (std::uint32_t step = start; ancestor[step] > current; step = ancestor[step]) path.push_back(step);
      for (; !path.empty(); path.pop_back()) {
        const std::uint32_t step = path.back();
        lowest[step] = std::min(lowest[step], lowest[ancestor[step]]);
        ancestor[step] = ancestor[ancestor[step]];
      }
      semi[current] = std::min(semi[current], lowest[start]);
    }
    lowest[current] = semi[current];
  }
  return semi;
}

}  // namespace

DominatorTree::DominatorTree(const Digraph& graph) : parent_(graph.node_count()), entry_(graph.node_count()) {
  Walk walk(graph);
  const std::vector<std::uint32_t> semi = semidominators(graph, walk);
  std::vector<std::uint32_t>& dominator = walk.parent;
  for (std::uint32_t i = 1; i < semi.size(); ++i) {
    while (dominator[i] > semi[i]) dominator[i] = dominator[dominator[i]];
    parent_[walk.order[i]] = walk.order[dominator[i]];
  }
  order_ = std::move(walk.order);
  size_ = subtree_sums(std::vector<std::uint32_t>(graph.node_count(), 1));
  std::vector<std::uint32_t> taken(graph.node_count(), 1);
  for (const Node node : std::span(order_).subspan(1)) {
    entry_[node] = entry_[parent(node)] + taken[parent(node)];
    taken[parent(node)] += size_[node];
  }
}

}  // namespace incgraph
