#include "analyzer/algo/routes.hpp"

namespace incgraph {

Routes::Routes(const Digraph& graph, Node start, const std::function<bool(Node)>& passes)
    : reached_{start}, steps_{{start, {}}} {
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const Node node = reached_[next];
    if (next > 0 && passes && !passes(node)) continue;
    std::uint32_t arc = graph.arcs_from(node).first;
    for (const Node to : graph.successors(node)) {
      if (steps_.try_emplace(to, Step{node, arc++}).second) reached_.push_back(to);
    }
  }
}

}  // namespace incgraph
