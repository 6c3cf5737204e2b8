#include <algorithm>

#include "analyzer/page/graph_data.hpp"
#include "analyzer/pass/coupling.hpp"
#include "analyzer/pass/flame.hpp"

namespace incgraph {
namespace {

// Flame graphs go to the heaviest units, until they have this many frames: about 2.5 MB.
constexpr std::size_t kFrameBudget = 150'000;

// Where whole flame graphs would not fit, frames thinner than one in so many of their unit are folded.
constexpr std::int64_t kFinestPart = 250;

std::vector<UnitId> heaviest_units(const Analysis& analysis, const Selection& selection) {
  const Graph& graph = analysis.graph();
  const Costs& costs = analysis.costs();
  std::vector<UnitId> units;
  for (const UnitId unit : graph.units()) {
    if (selection.admits(graph[graph[unit].source])) units.push_back(unit);
  }
  std::ranges::stable_sort(units, std::greater(),
                           [&](UnitId unit) { return costs.weight(costs[unit].cost); });
  return units;
}

struct Flames {
  std::vector<Frame> frames;
  std::vector<Certainty> certainties;  // Of each frame.
  std::vector<std::size_t> starts;     // Of the first few units.
};

Flames flames_of(const Analysis& analysis, const std::vector<UnitId>& units) {
  const Graph& graph = analysis.graph();
  const Costs& costs = analysis.costs();
  std::size_t whole = 0;
  for (const UnitId unit : units) whole += graph[unit].readings.size();
  Flames flames;
  UnitWalker walker(graph);
  for (const UnitId unit : units) {
    if (flames.frames.size() >= kFrameBudget) break;
    const UnitCost& own = costs[unit];
    const std::int64_t least = whole <= kFrameBudget ? 0 : costs.weight(own.cost) / kFinestPart;
    const std::vector<Frame> flame = flame_of(graph, costs, walker.walk(unit), least);
    flames.starts.push_back(flames.frames.size());
    flames.frames.append_range(flame);
    flames.certainties.push_back(costs.has_bytes() ? own.sizes_known : own.files_known);
    flames.certainties.resize(flames.frames.size(), own.savings_known);
  }
  return flames;
}

}  // namespace

void write_unit_data(Blocks& blocks, const Analysis& analysis, const Selection& selection) {
  const std::vector<UnitId> units = heaviest_units(analysis, selection);
  const Flames flames = flames_of(analysis, units);
  blocks.table(
      "units",
      {.columns = unit_columns() + std::vector<Column>{{"file"}, {"flame"}}, .if_empty = "No unit matches."},
      units.size(), [&](std::size_t index) {
        Row row = unit_row(analysis, units[index]);
        row[0] = {};  // The path is the file's.
        return std::move(row) + Row{index_of(analysis.graph()[units[index]].source),
                                    index < flames.starts.size() ? Cell(flames.starts[index]) : Cell()};
      });
  blocks.table("frames", {.columns = {{"file"}, {"depth"}, {"shared"}, {"files"}, {"bytes", Style::Bytes}}},
               flames.frames.size(), [&](std::size_t index) {
                 const Frame& frame = flames.frames[index];
                 const Certainty certainty = flames.certainties[index];
                 return Row{frame.file ? Cell(index_of(*frame.file)) : Cell(),
                            frame.depth,
                            frame.is_shared ? 1 : 0,
                            {frame.cost.files, certainty},
                            analysis.costs().bytes(frame.cost, certainty)};
               });
}

}  // namespace incgraph
