#include "analyzer/pass/neighbourhood.hpp"

namespace incgraph {
namespace {

std::vector<bool> within(const Digraph& graph, std::vector<Node> ring, std::size_t depth) {
  std::vector<bool> is_near(graph.node_count());
  for (const Node node : ring) is_near[node] = true;
  for (; depth > 0 && !ring.empty(); --depth) {
    for (const Node node : std::exchange(ring, {})) {
      for (const Node next : graph.successors(node)) {
        if (!is_near[next]) ring.push_back(next);
        is_near[next] = true;
      }
    }
  }
  return is_near;
}

}  // namespace

std::vector<bool> neighbourhood(const Graph& graph, const Selection& selection, std::optional<FileId> focus,
                                std::optional<std::size_t> depth) {
  const std::size_t count = graph.files().size();
  std::vector<bool> below(count, true);
  std::vector<bool> above(count);
  if (focus) {
    below = within(graph.digraph(), {index_of(*focus)}, depth.value_or(count));
    above = within(graph.digraph().reversed(), {index_of(*focus)}, depth.value_or(count));
  } else if (depth) {
    std::vector<Node> sources;
    for (const UnitId unit : graph.units()) sources.push_back(index_of(graph[unit].source));
    below = within(graph.digraph(), sources, *depth);
  }
  std::vector<bool> shown;
  for (const FileId file : graph.files()) {
    shown.push_back(file == focus ||
                    ((below[index_of(file)] || above[index_of(file)]) && selection.shows(graph[file])));
  }
  return shown;
}

}  // namespace incgraph
