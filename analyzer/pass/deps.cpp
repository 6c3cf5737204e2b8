#include "analyzer/pass/deps.hpp"

#include "analyzer/pass/cells.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {

Table deps_table(const Graph& graph, const Selection& selection) {
  auto locations = std::make_shared<std::vector<Cell>>();
  bool located = graph.units().empty();
  for (const FileId file : graph.files()) {
    locations->push_back(text_or_unknown(as_utf8(graph[file].location)));
    located |= locations->back().is_known();
  }
  if (graph.facts().kind != InputKind::Database || !located) {
    throw Error({.cause = "deps lists the real paths that each compile command opens, which this input lacks",
                 .remedy = "give it a compile_commands.json, or use `incgraph units` for the counts"});
  }
  Table table{.subject = "unit",
              .columns = {{"path", Style::Name},
                          {"target", Style::Name, Audience::Programs},
                          {"complete", Style::Text, Audience::Programs},
                          {"files"},
                          {"opens", Style::Text, Audience::Programs}},
              .if_empty = "No unit matches."};
  for (const UnitId id : graph.units()) {
    const Unit& unit = graph[id];
    // Rows pair with the database's entries, so the project's configuration drops none.
    if (!selection.admits({.path = graph.path(id)})) continue;
    List opens{.pool = locations};
    opens.picks.reserve(unit.readings.size());
    for (const ReadingId reading : unit.readings)
      opens.picks.push_back(index_of(graph.steps().file_of(reading)));
    Row& row = table.rows.emplace_back(Row{path_cell(graph, unit.source),
                                           text_or_unknown(unit.target),
                                           unit.files_known == Certainty::Exact,
                                           {opens.size(), unit.files_known}});
    row.emplace_back(std::move(opens));
  }
  return table;
}

}  // namespace incgraph
