#include "analyzer/algo/feedback.hpp"

#include <algorithm>
#include <numeric>

namespace incgraph {

// Keeps arcs from the heaviest down, unless the head already reaches the tail.
std::vector<std::size_t> feedback_arcs(std::size_t nodes, std::span<const Arc> arcs,
                                       std::span<const std::size_t> weights) {
  std::vector<std::size_t> order(arcs.size());
  std::ranges::iota(order, 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t arc) { return weights[arc]; });
  std::vector<std::vector<Node>> kept(nodes);
  std::vector<std::size_t> seen_for(nodes, arcs.size());
  std::vector<std::size_t> feedback;
  for (const std::size_t arc : order) {
    const auto [tail, head] = arcs[arc];
    seen_for[head] = arc;
    for (std::vector<Node> pending{head}; !pending.empty() && seen_for[tail] != arc;) {
      const Node node = pending.back();
      pending.pop_back();
      for (const Node next : kept[node]) {
        if (std::exchange(seen_for[next], arc) != arc) pending.push_back(next);
      }
    }
    if (seen_for[tail] == arc) {
      feedback.push_back(arc);
    } else {
      kept[tail].push_back(head);
    }
  }
  std::ranges::sort(feedback);
  return feedback;
}

}  // namespace incgraph
