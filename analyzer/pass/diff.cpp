#include "analyzer/pass/diff.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/pass/cells.hpp"
#include "analyzer/pass/coupling.hpp"
#include "analyzer/pass/growth.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

Table changed_units(const Comparison& comparison, const Selection& selection, Cost& total) {
  Table table{.subject = "unit",
              .columns = std::vector<Column>{{"path", Style::Name},
                                             {"target", Style::Name, Audience::Programs},
                                             {"status", Style::Text}} +
                         change_columns(),
              .key = "units",
              .title = "Units that changed"};
  const auto add = [&](const Graph& graph, UnitId unit, const char* status, const Cost& change) {
    if (change == Cost() || !selection.admits(graph[graph[unit].source])) return;
    total += change;
    table.rows.push_back(
        Row{path_cell(graph, graph[unit].source), text_or_unknown(graph[unit].target), status} +
        change_cells(comparison, change, comparison.certainty()));
  };
  const Costs& before = comparison.before.costs();
  const Costs& after = comparison.after.costs();
  for (const UnitId unit : comparison.after.graph().units()) {
    const std::optional<UnitId> old = comparison.in_before[unit];
    const Cost change = after[unit].cost - (old ? before[*old].cost : Cost());
    const std::int64_t weight = comparison.has_bytes() ? change.bytes : change.files;
    const char* status = weight > 0 ? "grew" : weight < 0 ? "shrank" : "changed";
    add(comparison.after.graph(), unit, old ? status : "added", change);
  }
  for (const UnitId unit : comparison.before.graph().units()) {
    if (!comparison.in_after[unit])
      add(comparison.before.graph(), unit, "removed", Cost() - before[unit].cost);
  }
  table.sort_by(comparison.has_bytes() ? "bytes_change" : "files_change");
  return table;
}

Table includes_only_in(const Analysis& side, const Counterparts& there, Selection selection,
                       std::string_view key, const char* title) {
  Table table{.subject = key,
              .columns = include_columns() + std::vector<Column>{{"units"}},
              .key = key,
              .title = title};
  selection.kept = true;
  for (const IncludeId id : side.graph().includes()) {
    if (there.is_only_here(id) && selection.offers(side.graph(), id)) {
      table.rows.push_back(include_cells(side.graph(), id) + Row{side.units_taking(id)});
    }
  }
  table.sort_by("units");
  return table;
}

Table new_cycles(const Comparison& comparison, const Selection& selection) {
  const Graph& graph = comparison.after.graph();
  std::vector<Cycle> cycles = comparison.in_before.cycles_only_here(
      select_cycles(graph, comparison.after.cycles(), selection), comparison.before.cycles());
  // A cycle is surely new only if one of its includes is, and that include is then the one to point at.
  std::vector<Cycle> sure;
  for (Cycle& cycle : cycles) {
    const auto added = std::ranges::find_if(
        cycle.includes, [&](IncludeId id) { return comparison.in_before.is_only_here(id); });
    if (added == cycle.includes.end()) continue;
    if (!comparison.in_before.is_only_here(cycle.cut)) set_cut(graph, cycle, *added);
    sure.push_back(std::move(cycle));
  }
  Table table = cycles_table(graph, sure);
  table.key = "new_cycles";
  table.title = "New cycles";
  table.is_unknown = sure.empty() && (!graph.facts().cycles_known || !cycles.empty());
  table.if_empty = table.is_unknown ? "New cycles: unknown, as these inputs could hide them." : "";
  return table;
}

Table changed_totals(const Comparison& comparison) {
  Table table{
      .subject = "totals",
      .columns = {{"figure", Style::Name}, {"old"}, {"new"}, {"change", Style::Count, Audience::All, true}},
      .key = "totals",
      .title = "Totals"};
  const Record before = totals(comparison.before);
  const Record after = totals(comparison.after);
  for (const char* key :
       {"units", "files", "includes", "cycles", "depth", "ccd", "opened_files", "bytes", "tokens"}) {
    const Cell& old = before[key];
    const Cell& now = after[key];
    if (!old.is_known() && !now.is_known()) continue;
    // The difference of two guesses may be nothing but a change in the guessing.
    const bool comparable = old.is_known() && now.is_known() &&
                            (old.certainty | now.certainty) == Certainty::Exact &&
                            comparison.before.graph().facts().kind == comparison.after.graph().facts().kind;
    table.rows.push_back(
        {key, old, now,
         comparable ? Cell(std::get<std::int64_t>(now.value) - std::get<std::int64_t>(old.value)) : Cell()});
  }
  return table;
}

std::string headline(const Comparison& comparison, const Record& summary, bool units_changed) {
  if (!units_changed) return "The units open the same as before.";
  const bool in_bytes = comparison.has_bytes();
  Cell amount = summary[in_bytes ? "bytes_change" : "files_change"];
  const std::int64_t change = std::get<std::int64_t>(amount.value);
  if (change == 0) return "The units open as much as before, in total.";
  amount.value = std::abs(change);
  return fmt::format("The units open {} {} than before ({}).",
                     in_bytes ? display(amount, Style::Bytes) : display_count(amount, "file"),
                     change > 0 ? "more" : "less", display(summary["growth"], summary.columns.back()));
}

void forget_rows(Table& table) {
  table.rows.clear();
  table.is_unknown = true;
}

}  // namespace

Result diff(const Analysis& before, const Analysis& after, const Selection& selection) {
  const Comparison comparison(before, after);
  Cost change;
  Result result{
      .tables = {
          causes_table(comparison, selection), new_cycles(comparison, selection),
          changed_units(comparison, selection, change),
          includes_only_in(after, comparison.in_before, selection, "added_includes", "Added includes"),
          includes_only_in(before, comparison.in_after, selection, "removed_includes", "Removed includes"),
          changed_totals(comparison)}};
  const Facts& old = before.graph().facts();
  const Facts& now = after.graph().facts();
  if (old.kind != now.kind) {
    forget_rows(result.tables[0]);
    forget_rows(result.tables[2]);
    result.heading = {
        fmt::format(
            "The inputs are of unlike kinds, {} and {}, so their costs and totals cannot be compared.",
            name_of(old.kind), name_of(now.kind)),
        "Includes are compared between the files that both have under one path."};
  } else {
    const Cost& whole = before.costs().total().cost;
    const auto base = static_cast<double>(comparison.has_bytes() ? whole.bytes : whole.files);
    const auto grown = static_cast<double>(comparison.has_bytes() ? change.bytes : change.files);
    result.summary = {change_columns(), change_cells(comparison, change, comparison.certainty())};
    result.summary.add({"growth", Style::Share, Audience::All, true},
                       base > 0 ? Cell(grown / base, comparison.certainty()) : Cell());
    result.heading = {headline(comparison, result.summary, !result.tables[2].rows.empty())};
  }
  if ((before.costs().total().includes_known | after.costs().total().includes_known) != Certainty::Exact) {
    result.notes.emplace_back(
        "Includes that are guessed or missing on either side are not listed as added or removed.");
  }
  if (old.shards != now.shards)
    result.notes.emplace_back(
        "The inputs hold different shards, so units that are merely absent count as added or removed.");
  return result;
}

}  // namespace incgraph
