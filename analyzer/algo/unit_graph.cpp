#include "analyzer/algo/unit_graph.hpp"

#include <algorithm>
#include <memory>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"

namespace incgraph {

void UnitWalker::look_at(UnitId unit) {
  ++walks_;
  for (const ReadingId reading : graph_[unit].readings)
    marks_[index_of(graph_.steps().file_of(reading))] = {walks_, reading};
}

const UnitGraph& UnitWalker::walk(UnitId unit, const Cuts& cuts, std::optional<FileId> start) {
  look_at(unit);
  const Steps& steps = graph_.steps();
  std::size_t most_arcs = 0;
  for (const ReadingId reading : graph_[unit].readings) {
    most_arcs += steps[reading].size();
    __builtin_prefetch(steps[reading].data());
  }
  auto& [readings, includes, arcs] = result_;
  readings.resize(graph_[unit].readings.size() + 1);
  includes.resize(most_arcs);
  arcs.resize(most_arcs);
  Node nodes = 0;
  std::size_t arc = 0;
  // Every pass over units runs this for each include, so it has no branch to mispredict: it always writes
  // the next slot, and keeps it only for a new file.
  const auto reach = [&](FileId file) {
    Mark& mark = marks_[index_of(file)];
    result_.readings[nodes] = mark.reading;
    mark.node = std::min(mark.node, nodes);
    nodes += mark.node == nodes ? 1 : 0;
    return mark.node;
  };
  const FileId first = start.value_or(graph_[unit].source);
  if (marks_[index_of(first)].walk == walks_) reach(first);
  const bool has_cuts = !cuts.empty();
  for (Node node = 0; node < nodes; ++node) {
    for (const auto [include, to] : steps[readings[node]]) {
      if (has_cuts && cuts[index_of(include)]) continue;
      arcs[arc] = {node, reach(to)};
      includes[arc++] = include;
    }
  }
  readings.resize(nodes);
  includes.resize(arc);
  arcs.resize(arc);
  return result_;
}

std::optional<ReadingId> UnitWalker::reading_of(FileId file) const {
  const Mark& mark = marks_[index_of(file)];
  if (mark.walk != walks_) return std::nullopt;
  return mark.reading;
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
