#include "analyzer/pass/report.hpp"

#include <fmt/core.h>

#include "analyzer/pass/coupling.hpp"
#include "analyzer/pass/heavy.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

constexpr std::size_t kThingsToDo = 3;

Table section(Table table, std::string_view key, std::string title, std::size_t rows,
              const std::vector<std::string_view>& shown) {
  if (table.rows.size() > rows && key != "rows") {
    title += fmt::format(" ({} of {})", rows, with_commas(std::ssize(table.rows)));
  }
  table.key = key;
  table.title = std::move(title);
  table.keep_top(rows);
  table.omitted = 0;
  table.show_people_only(shown);
  return table;
}

std::string next_command(const Analysis& analysis, const Table& cuts, const std::string& inputs) {
  if (cuts.rows.empty()) return "incgraph headers " + inputs;
  const bool can_compile = analysis.graph().facts().kind == InputKind::Database &&
                           !analysis.graph()[id_at<FileId>(0)].location.empty();
  return (can_compile ? "incgraph verify " : "incgraph heavy ") + inputs;
}

}  // namespace

std::vector<std::string> describe_totals(const Analysis& analysis, const Record& totals) {
  std::string sizes;
  if (totals["bytes"].is_known()) sizes += ", " + display(totals["bytes"], Style::Bytes);
  if (totals["tokens"].is_known()) sizes += ", " + display_count(totals["tokens"], "token");
  if (totals["seconds"].is_known()) sizes += ", in " + display(totals["seconds"], Style::Seconds);
  return {fmt::format("{}: {}, {} ({} external), {}", analysis.graph().facts().description,
                      display_count(totals["units"], "unit"), display_count(totals["files"], "file"),
                      display(totals["external_files"]), display_count(totals["includes"], "include")),
          fmt::format("The units open {}{}; depth {}, NCCD {}", display_count(totals["opened_files"], "file"),
                      sizes, display(totals["depth"]), display(totals["nccd"], Style::Ratio))};
}

std::vector<std::string> limits_of_input(const Analysis& analysis) {
  const Graph& graph = analysis.graph();
  std::vector<std::string> limits;
  std::size_t inferred = 0;
  for (const IncludeId id : graph.includes()) {
    if (graph[id].evidence == Evidence::Inferred) ++inferred;
  }
  if (inferred > 0) {
    const double share = static_cast<double>(inferred) / static_cast<double>(graph.includes().size());
    limits.push_back(fmt::format("{} of the includes are inferred from {}.", display(share, Style::Share),
                                 graph.facts().kind == InputKind::Doxygen
                                     ? "the layout; more of the site would prove them"
                                     : "guessed paths and conditions"));
  }
  if (!graph.facts().has_skipped) {
    limits.emplace_back("A log leaves out the includes that a guard skipped, so savings are upper bounds.");
  }
  if (graph.facts().kind == InputKind::Doxygen) {
    limits.emplace_back("Doxygen gives no sizes or lines; a compile_commands.json would.");
  } else if (graph.facts().kind != InputKind::Database) {
    limits.emplace_back("A compile_commands.json would give exact figures.");
  }
  return limits;
}

Result report(const Analysis& analysis, const Selection& selection, std::optional<std::size_t> rows,
              const std::string& inputs) {
  const Graph& graph = analysis.graph();
  Result result{.summary = totals(analysis), .notes = limits_of_input(analysis)};
  result.heading = describe_totals(analysis, result.summary);
  const std::size_t cuts = rows.value_or(kThingsToDo);
  result.tables = {section(plan_cuts(analysis, selection, cuts).tables[0], "rows",
                           "Best includes to cut, each priced after those above it", cuts,
                           {"saved_bytes", "share", "saved_files", "units"}),
                   section(units_table(analysis, selection), "units", "Heaviest units", rows.value_or(4),
                           {"path", "direct", "headers", "depth", "bytes", "seconds"}),
                   section(headers_table(analysis, selection), "hubs", "Hubs", rows.value_or(4),
                           {"path", "hub_score", "fan_in", "ancestors", "descendants"}),
                   section(cycles_table(graph, select_cycles(graph, analysis.cycles(), selection)), "cycles",
                           "Cycles", rows.value_or(2), {"size"}),
                   section(unguarded_table(analysis, selection), "unguarded",
                           "Read again for lack of a guard", rows.value_or(2), {"path", "rereads", "units"})};
  result.next_command = next_command(analysis, result.tables[0], inputs);
  return result;
}

}  // namespace incgraph
