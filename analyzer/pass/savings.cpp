#include "analyzer/pass/savings.hpp"

#include <algorithm>

#include "analyzer/algo/dominators.hpp"
#include "libgraph/base/parallel.hpp"

namespace incgraph {
namespace {

void add_all(std::vector<Saving>& sums, const std::vector<Saving>& parts) {
  for (std::size_t i = 0; i < parts.size(); ++i) sums[i] += parts[i];
}

void add_unit(const Graph& graph, const Costs& costs, const UnitGraph& unit, Certainty certainty,
              Savings& savings) {
  const DominatorTree tree(unit.digraph());
  std::vector<Cost> dominated;
  dominated.reserve(unit.readings.size());
  for (const ReadingId reading : unit.readings) dominated.push_back(costs[reading]);
  dominated = tree.subtree_sums(std::move(dominated));

  // An arc from a file's own subtree cannot bring the file in. Of the others, only a sole one saves anything.
  struct Entries {
    std::uint32_t count = 0;
    IncludeId last{};
  };
  std::vector<Entries> entries(unit.readings.size());
  for (std::size_t arc = 0; arc < unit.arcs.size(); ++arc) {
    const auto [from, to] = unit.arcs[arc];
    if (!tree.dominates(to, from)) entries[to] = {entries[to].count + 1, unit.includes[arc]};
  }
  for (Node node = 1; node < entries.size(); ++node) {
    const Saving saving{dominated[node], 1, certainty};
    savings.of_file[index_of(graph[unit.readings[node]].file)] += saving;
    if (entries[node].count == 1) savings.of_include[index_of(entries[node].last)] += saving;
  }
  if (certainty == Certainty::Exact) return;
  for (const IncludeId include : unit.includes) savings.of_include[index_of(include)].certainty |= certainty;
}

}  // namespace

Savings measure_savings(const Graph& graph, const Costs& costs, const Cuts& cuts) {
  std::vector<Savings> parts(thread_count());
  const auto make_room = [&](Savings& savings) {
    savings.of_include.resize(graph.includes().size());
    savings.of_file.resize(graph.files().size());
  };
  for_each_unit(graph, "Pricing includes", [&](UnitId unit, UnitWalker& walker, std::size_t worker) {
    make_room(parts[worker]);
    add_unit(graph, costs, walker.walk(unit, cuts), costs[unit].savings_known, parts[worker]);
  });
  Savings total = std::move(parts[0]);
  make_room(total);
  for (const Savings& part : std::span(parts).subspan(1)) {
    add_all(total.of_include, part.of_include);
    add_all(total.of_file, part.of_file);
  }
  return total;
}

std::vector<Saving> price_in_order(const Graph& graph, const Costs& costs,
                                   const std::vector<std::vector<IncludeId>>& steps) {
  std::vector<Cost> left;
  for (const UnitId unit : graph.units()) left.push_back(costs[unit].cost);
  Cuts cuts(graph.includes().size());
  std::vector<Saving> prices;
  for (const std::vector<IncludeId>& step : steps) {
    std::vector<FileId> edited;
    for (const IncludeId include : step) {
      cuts[index_of(include)] = true;
      edited.push_back(graph[include].from);
    }
    const std::vector<UnitId> touched = units_opening(graph, edited);
    std::vector<Saving> parts(graph.units().size());
    for_each_unit(graph, "Pricing cuts", [&](UnitId unit, UnitWalker& walker, std::size_t) {
      if (!std::ranges::binary_search(touched, unit)) return;
      Cost now;
      for (const ReadingId reading : walker.walk(unit, cuts).readings) now += costs[reading];
      const Cost saved = std::exchange(left[index_of(unit)], now) - now;
      parts[index_of(unit)] = {saved, saved.files > 0 ? 1U : 0U, costs[unit].savings_known};
    });
    Saving& price = prices.emplace_back();
    for (const Saving& part : parts) price += part;
  }
  return prices;
}

std::vector<Column> saving_columns() {
  return {{"saved_bytes", Style::Bytes}, {"share", Style::Share}, {"saved_tokens"}, {"saved_files"}};
}

Row saving_cells(const Costs& costs, const Saving& saving) {
  const auto& [cost, units, certainty] = saving;
  return {costs.bytes(cost, certainty), costs.share(cost, certainty), costs.tokens(cost, certainty),
          Cell(cost.files, certainty)};
}

}  // namespace incgraph
