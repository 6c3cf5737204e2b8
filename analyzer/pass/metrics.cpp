#include "analyzer/pass/metrics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analyzer/algo/condensation.hpp"
#include "analyzer/algo/unit_graph.hpp"

namespace incgraph {
namespace {

std::uint32_t count_distinct(std::vector<Node> nodes) {
  std::ranges::sort(nodes);
  return static_cast<std::uint32_t>(std::unique(nodes.begin(), nodes.end()) - nodes.begin());
}

// The figures that look along the arcs. On the reversed graph they are those that look up.
struct Outlook {
  std::vector<std::uint32_t> neighbours;
  std::vector<std::uint32_t> reached;

  Outlook(const Digraph& graph, const Condensation& condensed, const std::vector<bool>& counted)
      : reached(condensed.reach_counts(counted)) {
    for (const Node node : ids_below<Node>(graph.node_count())) {
      std::vector<Node> next;
      std::ranges::copy_if(graph.successors(node), std::back_inserter(next),
                           [&](Node n) { return counted[n]; });
      neighbours.push_back(count_distinct(std::move(next)));
      if (counted[node]) --reached[node];
    }
  }
};

// Includes that a guard skipped may be missing, and so is a box that may be a duplicate.
std::vector<Certainty> doubts_about_includes(const Graph& graph) {
  const Certainty floor = graph.facts().has_skipped ? Certainty::Exact : Certainty::AtLeast;
  std::vector<Certainty> doubts;
  for (const FileId file : graph.files()) doubts.push_back(floor | graph[file].includes_known);
  for (const IncludeId id : graph.includes()) {
    if (graph[graph[id].to].may_be_duplicate) doubts[index_of(graph[id].from)] |= Certainty::AtLeast;
  }
  return doubts;
}

void add_use_by_units(const Graph& graph, const Costs& costs, std::vector<FileMetrics>& metrics) {
  std::vector<Cost> rebuild(graph.readings().size());
  for (const UnitId unit : graph.units()) {
    for (const ReadingId reading : graph[unit].readings) rebuild[index_of(reading)] += costs[unit].cost;
  }
  for (const ReadingId id : graph.readings()) {
    FileMetrics& file = metrics[index_of(graph[id].file)];
    file.units += graph.unit_count(id);
    file.rereads += std::uint64_t{graph.unit_count(id)} * graph[id].rereads;
    file.tokens = std::max(file.tokens, graph[id].tokens);
    file.rebuild += rebuild[index_of(id)];
  }
}

}  // namespace

std::vector<FileMetrics> measure_files(const Graph& graph, const Costs& costs) {
  std::vector<bool> counted;
  // Any file whose includes are in doubt might include any other.
  Certainty above = graph.facts().has_skipped ? Certainty::Exact : Certainty::AtLeast;
  for (const FileId file : graph.files()) {
    counted.push_back(!graph[file].may_be_duplicate);
    above |= graph[file].includes_known;
  }
  const Condensation condensed(graph.digraph());
  const Digraph reversed = graph.digraph().reversed();
  const Outlook down(graph.digraph(), condensed, counted);
  const Outlook up(reversed, Condensation(reversed), counted);
  const std::vector<std::uint32_t> depths = condensed.depths();
  const std::vector<Certainty> direct = doubts_about_includes(graph);
  const std::vector<Certainty> below = condensed.gather(direct);
  std::vector<FileMetrics> metrics;
  metrics.reserve(counted.size());
  for (std::size_t i = 0; i < counted.size(); ++i) {
    metrics.push_back({.fan_in = up.neighbours[i],
                       .fan_out = down.neighbours[i],
                       .ancestors = up.reached[i],
                       .descendants = down.reached[i],
                       .depth = depths[i],
                       .above = above,
                       .direct = direct[i],
                       .below = below[i]});
  }
  add_use_by_units(graph, costs, metrics);
  return metrics;
}

std::vector<UnitMetrics> measure_units(const Graph& graph) {
  std::vector<UnitMetrics> metrics(graph.units().size());
  for_each_unit(graph, "Measuring units", [&](UnitId id, UnitWalker& walker, std::size_t) {
    const UnitGraph& unit = walker.walk(id);
    std::vector<Node> direct;
    for (const IncludeId include : graph[unit.readings[0]].includes) {
      if (!graph[include].forced) direct.push_back(index_of(graph[include].to));
    }
    const Condensation condensed(unit.digraph());
    const auto reached = condensed.reach_counts(std::vector<bool>(unit.readings.size(), true));
    metrics[index_of(id)] = {.direct = count_distinct(std::move(direct)),
                             .depth = condensed.depths()[0],
                             .ccd = std::accumulate(reached.begin(), reached.end(), std::uint64_t{0})};
  });
  return metrics;
}

std::vector<std::uint32_t> count_include_units(const Graph& graph) {
  std::vector<std::uint32_t> units(graph.includes().size());
  for (const ReadingId reading : graph.readings()) {
    for (const IncludeId include : graph[reading].includes)
      units[index_of(include)] += graph.unit_count(reading);
  }
  return units;
}

double normalized_ccd(std::uint64_t ccd, std::size_t files) {
  const auto n = static_cast<double>(files);
  return static_cast<double>(ccd) / ((n + 1) * std::log2(n + 1) - n);
}

}  // namespace incgraph
