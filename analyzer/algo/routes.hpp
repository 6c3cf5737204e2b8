// Shortest routes out of one node. The work is in proportion to what is visited, not to the whole graph.
#pragma once

#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

#include "libgraph/model/digraph.hpp"

namespace incgraph {

class Routes {
 public:
  // The search reaches, but does not go on from, a node for which `passes` is false. It always leaves
  // `start`.
  Routes(const Digraph& graph, Node start, const std::function<bool(Node)>& passes = {});

  // Nearest first, beginning with the start.
  const std::vector<Node>& reached() const { return reached_; }
  bool reaches(Node node) const { return steps_.contains(node); }

  // What `labels` has for each arc on the way to a node that was reached.
  template <class Labels>
  auto to(Node node, const Labels& labels) const {
    std::vector<std::decay_t<decltype(labels[0])>> route;
    for (; node != reached_[0]; node = steps_.at(node).from) route.push_back(labels[steps_.at(node).arc]);
    return decltype(route)(route.rbegin(), route.rend());
  }

 private:
  struct Step {
    Node from;
    std::uint32_t arc;
  };

  std::vector<Node> reached_;
  std::unordered_map<Node, Step> steps_;
};

}  // namespace incgraph
