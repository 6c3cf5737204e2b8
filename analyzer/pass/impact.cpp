#include "analyzer/pass/impact.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/pass/cells.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {

Result impact(const Analysis& analysis, const Selection& selection, const std::vector<FileId>& changed,
              const std::vector<std::string>& others) {
  const Graph& graph = analysis.graph();
  const Costs& costs = analysis.costs();
  Table table{.subject = "unit",
              .columns = {{"path", Style::Name},
                          {"target", Style::Name, Audience::Programs},
                          {"share", Style::Share},
                          {"bytes", Style::Bytes},
                          {"tokens", Style::Count, Audience::Programs},
                          {"seconds", Style::Seconds, Audience::IfKnown},
                          {"changed", Style::Text, changed.size() > 1 ? Audience::All : Audience::Programs}}};
  std::vector<bool> is_changed(graph.files().size());
  for (const FileId file : changed) is_changed[index_of(file)] = true;
  Cost rebuilt;
  for (const UnitId id : units_opening(graph, changed)) {
    const Unit& unit = graph[id];
    if (!selection.admits(graph[unit.source])) continue;
    std::vector<FileId> causes;
    for (const ReadingId reading : unit.readings) {
      if (is_changed[index_of(graph[reading].file)]) causes.push_back(graph[reading].file);
    }
    const UnitCost& own = costs[id];
    rebuilt += own.cost;
    table.rows.push_back({path_cell(graph, unit.source), text_or_unknown(unit.target),
                          costs.share(own.cost, own.files_known), costs.bytes(own.cost, own.sizes_known),
                          costs.tokens(own.cost, own.sizes_known), unit.seconds, paths_cell(graph, causes)});
  }
  table.sort_by("share");

  // A unit whose files are not all known may open a changed file too.
  const UnitCost& total = costs.total();
  Result result;
  result.summary.add({"units"}, {table.rows.size(), total.files_known});
  result.summary.add({"share", Style::Share}, costs.share(rebuilt, total.files_known));
  result.summary.add({"bytes", Style::Bytes}, costs.bytes(rebuilt, total.sizes_known));
  result.summary.add({"tokens"}, costs.tokens(rebuilt, total.sizes_known));
  result.heading = {fmt::format("The change rebuilds {} of {}: {}, {} of the build.",
                                display(result.summary["units"]), count_of(graph.units().size(), "unit"),
                                costs.describe(rebuilt, total.files_known),
                                display(result.summary["share"], Style::Share))};
  result.tables.push_back(std::move(table));
  if (!others.empty()) {
    result.notes.push_back(fmt::format("Changed, but opened by no unit: {}.",
                                       display(List::of({others.begin(), others.end()}))));
  }
  return result;
}

}  // namespace incgraph
