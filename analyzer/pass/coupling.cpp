#include "analyzer/pass/coupling.hpp"

#include <algorithm>

#include "analyzer/pass/cells.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

// A ratio of two bounds is no bound.
Certainty of_ratio(Certainty certainty) {
  return certainty == Certainty::Exact ? certainty : Certainty::Estimate;
}

// A missing include can close a cycle, which shortens the chains through it.
Certainty of_depth(Certainty certainty) { return of_ratio(certainty); }

std::vector<FileId> shown_headers(const Graph& graph, const Selection& selection) {
  std::vector<FileId> headers;
  for (const FileId id : graph.files()) {
    const File& file = graph[id];
    if (file.kind != FileKind::Source && !file.may_be_duplicate && selection.shows(file))
      headers.push_back(id);
  }
  return headers;
}

void add_file_counts(const Graph& graph, Record& record) {
  std::array<std::size_t, 3> of_kind{};
  Certainty certainty = Certainty::Exact;
  for (const FileId file : graph.files()) {
    if (graph[file].may_be_duplicate) {
      certainty = Certainty::AtLeast;
    } else {
      ++of_kind[static_cast<std::size_t>(graph[file].kind)];
    }
  }
  Certainty missing = Certainty::Exact;
  for (const UnitId unit : graph.units()) missing |= graph[unit].files_known;
  record.add({"files"}, {of_kind[0] + of_kind[1] + of_kind[2], certainty | missing});
  record.add({"sources"}, of_kind[0]);
  record.add({"headers"}, {of_kind[1], missing});
  record.add({"external_files"}, {of_kind[2], certainty | missing});
}

void add_coupling(const Analysis& analysis, Record& record) {
  const Graph& graph = analysis.graph();
  std::size_t files = 0;
  std::uint64_t ccd = 0;
  std::uint32_t depth = 0;
  Certainty certainty = Certainty::Exact;
  for (const FileId file : graph.files()) {
    if (graph[file].may_be_duplicate) continue;
    const FileMetrics& metrics = analysis.metrics(file);
    ++files;
    ccd += metrics.descendants + 1;
    depth = std::max(depth, metrics.depth);
    certainty |= metrics.direct;
  }
  std::size_t includes = 0;
  std::size_t inferred = 0;
  for (const IncludeId id : graph.includes()) {
    if (graph[graph[id].to].may_be_duplicate) continue;
    ++includes;
    if (graph[id].evidence == Evidence::Inferred) ++inferred;
  }
  record.add({"includes"}, {includes, certainty});
  record.add({"inferred_includes"}, inferred);
  record.add({"depth"}, {depth, of_depth(certainty)});
  record.add({"ccd"}, {ccd, certainty});
  record.add({"nccd", Style::Ratio},
             files > 0 ? Cell(normalized_ccd(ccd, files), of_ratio(certainty)) : Cell());
}

}  // namespace

std::vector<Column> unit_columns() {
  return {{"path", Style::Name},
          {"target", Style::Name, Audience::Programs},
          {"direct"},
          {"headers"},
          {"depth"},
          {"ccd"},
          {"nccd", Style::Ratio},
          {"bytes", Style::Bytes},
          {"tokens"},
          {"seconds", Style::Seconds, Audience::IfKnown}};
}

Row unit_row(const Analysis& analysis, UnitId id) {
  const Graph& graph = analysis.graph();
  const Unit& unit = graph[id];
  const UnitMetrics& metrics = analysis.metrics(id);
  const Costs& costs = analysis.costs();
  const UnitCost& own = costs[id];
  const Certainty skipped = graph.facts().has_skipped ? Certainty::Exact : Certainty::AtLeast;
  return {path_cell(graph, unit.source),
          text_or_unknown(unit.target),
          {metrics.direct, graph[unit.source].includes_known | skipped},
          {own.cost.files - 1, own.files_known},
          {metrics.depth, of_depth(own.includes_known)},
          {metrics.ccd, own.includes_known},
          {normalized_ccd(metrics.ccd, unit.readings.size()), of_ratio(own.includes_known)},
          costs.bytes(own.cost, own.sizes_known),
          costs.tokens(own.cost, own.sizes_known),
          unit.seconds};
}

Table units_table(const Analysis& analysis, const Selection& selection) {
  const Graph& graph = analysis.graph();
  Table table{.subject = "unit", .columns = unit_columns(), .if_empty = "No unit matches."};
  for (const UnitId unit : graph.units()) {
    if (selection.admits(graph[graph[unit].source])) table.rows.push_back(unit_row(analysis, unit));
  }
  table.sort_by(analysis.costs().has_bytes() ? "bytes" : "headers");
  return table;
}

std::vector<Column> header_columns() {
  return {{"path", Style::Name},
          {"kind", Style::Text, Audience::Programs},
          {"hub_score"},
          {"fan_in"},
          {"fan_out"},
          {"ancestors"},
          {"descendants"},
          {"depth"},
          {"units"},
          {"bytes", Style::Bytes, Audience::IfKnown},
          {"tokens", Style::Count, Audience::Programs},
          {"rereads", Style::Count, Audience::Programs},
          {"rebuild_share", Style::Share, Audience::Programs},
          {"seconds", Style::Seconds, Audience::IfKnown}};
}

Row header_row(const Analysis& analysis, FileId id) {
  const File& file = analysis.graph()[id];
  const FileMetrics& metrics = analysis.metrics(id);
  const Costs& costs = analysis.costs();
  const Certainty opened = costs.total().files_known;
  return {path_cell(analysis.graph(), id),
          std::string(name_of(file.kind)),
          {metrics.hub_score(), metrics.above | metrics.below},
          {metrics.fan_in, metrics.above},
          {metrics.fan_out, metrics.direct},
          {metrics.ancestors, metrics.above},
          {metrics.descendants, metrics.below},
          {metrics.depth, of_depth(metrics.below)},
          {metrics.units, opened},
          file.bytes,
          metrics.tokens,
          analysis.graph().facts().kind == InputKind::Database ? Cell(metrics.rereads, opened) : Cell(),
          costs.share(metrics.rebuild, opened),
          file.seconds};
}

Table headers_table(const Analysis& analysis, const Selection& selection) {
  Table table{.subject = "header", .columns = header_columns(), .if_empty = "No header matches."};
  for (const FileId file : shown_headers(analysis.graph(), selection))
    table.rows.push_back(header_row(analysis, file));
  table.sort_by("fan_in");
  table.sort_by("hub_score");
  return table;
}

Table churn_table(const Analysis& analysis, const Selection& selection,
                  const std::map<FileId, std::size_t>& changes) {
  Table table{.subject = "header",
              .columns = header_columns() + std::vector<Column>{{"changes"}, {"rebuilds", Style::Ratio}},
              .if_empty = "No header matches."};
  const std::size_t share_column = table.column_index("rebuild_share");
  for (const FileId file : shown_headers(analysis.graph(), selection)) {
    Row row = header_row(analysis, file);
    const Cell share = row[share_column];
    const std::size_t count = changes.contains(file) ? changes.at(file) : 0;
    // The history says nothing of system headers and generated files.
    const bool tracked = analysis.graph()[file].kind == FileKind::Header && !analysis.graph()[file].generated;
    const Cell rebuilds(share.number().value_or(0) * static_cast<double>(count), share.certainty);
    table.rows.push_back(std::move(row) + (tracked ? Row{count, rebuilds} : Row(2)));
  }
  table.sort_by("rebuilds");
  table.show_people_only({"path", "units", "rebuild_share", "changes", "rebuilds"});
  return table;
}

Table unguarded_table(const Analysis& analysis, const Selection& selection) {
  Table table{.subject = "unguarded", .columns = {{"path", Style::Name}, {"rereads"}, {"units"}}};
  const Certainty opened = analysis.costs().total().files_known;
  for (const FileId file : shown_headers(analysis.graph(), selection)) {
    const FileMetrics& metrics = analysis.metrics(file);
    if (metrics.rereads == 0) continue;
    table.rows.push_back(
        {path_cell(analysis.graph(), file), {metrics.rereads, opened}, {metrics.units, opened}});
  }
  table.sort_by("rereads");
  return table;
}

Record totals(const Analysis& analysis) {
  const Graph& graph = analysis.graph();
  const Costs& costs = analysis.costs();
  const UnitCost& total = costs.total();
  Record record;
  record.add({"units"}, graph.units().size());
  add_file_counts(graph, record);
  add_coupling(analysis, record);
  record.add({"cycles"}, count_cycles(graph, select_cycles(graph, analysis.cycles(), {})));
  record.add({"opened_files"}, {total.cost.files, total.files_known});
  record.add({"bytes", Style::Bytes}, costs.bytes(total.cost, total.sizes_known));
  record.add({"tokens"}, costs.tokens(total.cost, total.sizes_known));
  std::optional<double> seconds;
  Certainty timed = Certainty::Exact;
  for (const UnitId unit : graph.units()) {
    if (graph[unit].seconds) seconds = seconds.value_or(0) + *graph[unit].seconds;
    if (!graph[unit].seconds) timed = Certainty::AtLeast;
  }
  record.add({"seconds", Style::Seconds}, {seconds, timed});
  return record;
}

}  // namespace incgraph
