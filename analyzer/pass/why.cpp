#include "analyzer/pass/why.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "analyzer/algo/routes.hpp"
#include "analyzer/pass/cells.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

// Equally short chains can be exponentially many.
constexpr std::size_t kChainsPerUnit = 32;

using Includes = std::vector<IncludeId>;

std::vector<Includes> equally_short(const UnitGraph& unit, Node target) {
  std::vector<std::uint32_t> distance(1);
  for (const auto& [from, to] : unit.arcs) {
    if (to == distance.size()) distance.push_back(distance[from] + 1);
  }
  const Groups<> entering(unit.readings.size(), unit.arcs.size(),
                          [&](std::uint32_t arc) { return unit.arcs[arc].second; });
  std::vector<Includes> chains;
  Includes chain(distance[target]);
  std::vector<std::uint32_t> pending;
  const auto step_back_from = [&](Node node) {
    for (const std::uint32_t arc : std::views::reverse(entering[node])) {
      if (distance[unit.arcs[arc].first] + 1 == distance[node]) pending.push_back(arc);
    }
  };
  for (step_back_from(target); !pending.empty() && chains.size() < kChainsPerUnit;) {
    const std::uint32_t arc = pending.back();
    pending.pop_back();
    const Node from = unit.arcs[arc].first;
    chain[distance[from]] = unit.includes[arc];
    if (from == 0) chains.push_back(chain);
    step_back_from(from);
  }
  return chains;
}

// For a file that no unit opens, such as a header of a Doxygen site that no source uses.
std::vector<Chain> chain_outside_units(const Graph& graph, FileId to, FileId from) {
  if (!units_opening(graph, {&from, 1}).empty()) return {};
  const Routes routes(graph.digraph(), index_of(from));
  if (to == from || !routes.reaches(index_of(to))) return {};
  return {{.includes = routes.to(index_of(to), graph.includes())}};
}

}  // namespace

std::vector<Chain> shortest_chains(const Graph& graph, const Selection& selection, FileId to,
                                   std::optional<FileId> from) {
  std::vector<std::vector<Includes>> of_unit(graph.units().size());
  const std::vector<UnitId> opening = units_opening(graph, {&to, 1});
  for_each_unit(graph, "Finding chains", [&](UnitId id, UnitWalker& walker, std::size_t) {
    if (!std::ranges::binary_search(opening, id) || !selection.admits(graph[graph[id].source])) return;
    const UnitGraph& unit = walker.walk(id, {}, from);
    if (const auto target = walker.node_of(to)) of_unit[index_of(id)] = equally_short(unit, *target);
  });
  std::vector<Chain> chains;
  std::map<Includes, std::size_t> index;
  for (const UnitId unit : opening) {
    for (Includes& includes : of_unit[index_of(unit)]) {
      const auto [entry, is_new] = index.try_emplace(
          {includes.begin() + (from || includes.size() == 1 ? 0 : 1), includes.end()}, chains.size());
      if (is_new) chains.push_back({.includes = std::move(includes)});
      std::vector<UnitId>& units = chains[entry->second].units;
      if (units.empty() || units.back() != unit) units.push_back(unit);
    }
  }
  if (chains.empty() && from) return chain_outside_units(graph, to, *from);
  std::ranges::stable_sort(chains, {}, [](const Chain& chain) {
    return std::pair(-std::ssize(chain.units), chain.includes.size());
  });
  return chains;
}

Result why(const Analysis& analysis, const Selection& selection, FileId to, std::optional<FileId> from) {
  const Graph& graph = analysis.graph();
  Table table{
      .subject = "chain",
      .columns = {{"units"},
                  {"route", Style::Name},
                  {"chain", Style::Text, Audience::Programs},
                  {"lines", Style::Text, Audience::Programs},
                  {"sources", Style::Text, Audience::Programs}},
      .if_empty = from ? fmt::format("In no unit does {} bring in {}.", graph.path(*from), graph.path(to))
                       : fmt::format("No unit includes {}.", graph.path(to))};
  std::vector<bool> takes_one(graph.units().size());
  for (const Chain& chain : shortest_chains(graph, selection, to, from)) {
    std::vector<FileId> sources;
    Certainty certainty = Certainty::Exact;
    for (const UnitId unit : chain.units) {
      sources.push_back(graph[unit].source);
      takes_one[index_of(unit)] = true;
      if (analysis.costs()[unit].includes_known != Certainty::Exact) certainty = Certainty::Estimate;
    }
    table.rows.push_back({{chain.units.size(), certainty},
                          describe(graph, chain.includes),
                          chain_cell(graph, chain.includes),
                          lines_cell(graph, chain.includes),
                          paths_cell(graph, sources)});
  }
  const auto units = static_cast<std::size_t>(std::ranges::count(takes_one, true));
  Result result = result_of(std::move(table));
  result.summary.add({"units"}, {units, analysis.costs().total().files_known});
  if (units == 0) return result;
  result.heading = {fmt::format("{} comes into {}{} by these shortest chains{}:", graph.path(to),
                                count_of(units, "unit"), from ? " from " + graph.path(*from) : "",
                                from ? "" : ", each shown from one of its units")};
  return result;
}

}  // namespace incgraph
