#include "analyzer/algo/unit_graph.hpp"

#include <algorithm>
#include <memory>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"

namespace incgraph {

const UnitGraph& UnitWalker::walk(UnitId unit, const Cuts& cuts, std::optional<FileId> start) {
  ++walks_;
  for (const ReadingId reading : graph_[unit].readings)
    marks_[index_of(graph_[reading].file)] = {walks_, reading};
  result_.readings.clear();
  result_.includes.clear();
  result_.arcs.clear();
  const FileId first = start.value_or(graph_[unit].source);
  if (marks_[index_of(first)].walk == walks_) reach(first);
  for (Node node = 0; node < result_.readings.size(); ++node) {
    for (const IncludeId include : graph_[result_.readings[node]].includes) {
      if (!cuts.empty() && cuts[index_of(include)]) continue;
      result_.arcs.emplace_back(node, reach(graph_[include].to));
      result_.includes.push_back(include);
    }
  }
  return result_;
}

inline Node UnitWalker::reach(FileId file) {
  Mark& mark = marks_[index_of(file)];
  if (mark.node == kUnreached) {
    mark.node = static_cast<Node>(result_.readings.size());
    result_.readings.push_back(mark.reading);
  }
  return mark.node;
}

std::optional<Node> UnitWalker::node_of(FileId file) const {
  const Mark& mark = marks_[index_of(file)];
  if (mark.walk != walks_ || mark.node == kUnreached) return std::nullopt;
  return mark.node;
}

void for_each_unit(const Graph& graph, const char* task,
                   const std::function<void(UnitId, UnitWalker&, std::size_t)>& body) {
  std::vector<std::unique_ptr<UnitWalker>> walkers(thread_count());
  Progress progress(task, graph.units().size());
  parallel_for(graph.units().size(), [&](std::size_t index, std::size_t worker) {
    if (!walkers[worker]) walkers[worker] = std::make_unique<UnitWalker>(graph);
    body(id_at<UnitId>(index), *walkers[worker], worker);
    progress.advance();
  });
}

std::vector<IncludeId> shortest_chain(const UnitGraph& unit, Node target) {
  // Nodes are numbered as they are found, so the arc that found one is the first to exceed all before it.
  std::vector<std::size_t> found_by(1);
  for (std::size_t arc = 0; found_by.size() <= target; ++arc) {
    if (unit.arcs[arc].second == found_by.size()) found_by.push_back(arc);
  }
  std::vector<IncludeId> chain;
  for (Node node = target; node != 0; node = unit.arcs[found_by[node]].first) {
    chain.push_back(unit.includes[found_by[node]]);
  }
  std::ranges::reverse(chain);
  return chain;
}

std::vector<UnitId> units_opening(const Graph& graph, std::span<const FileId> files) {
  std::vector<bool> is_wanted(graph.files().size());
  for (const FileId file : files) is_wanted[index_of(file)] = true;
  std::vector<char> reads_wanted;
  for (const ReadingId reading : graph.readings())
    reads_wanted.push_back(is_wanted[index_of(graph[reading].file)]);
  std::vector<UnitId> units;
  for (const UnitId unit : graph.units()) {
    if (std::ranges::any_of(graph[unit].readings, [&](ReadingId id) { return reads_wanted[index_of(id)]; })) {
      units.push_back(unit);
    }
  }
  return units;
}

}  // namespace incgraph
