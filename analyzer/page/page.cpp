#include "analyzer/page/page.hpp"

#include "analyzer/page/bundle.hpp"
#include "analyzer/page/graph_data.hpp"
#include "analyzer/pass/coupling.hpp"
#include "analyzer/pass/heavy.hpp"
#include "analyzer/pass/report.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

constexpr std::size_t kThingsToDo = 5;

// The policy has the browser itself refuse any request.
constexpr std::string_view kHead = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>incgraph</title>
<style>)";

constexpr std::string_view kBody = R"(</style>
</head>
<body>
<div id="app"><p class="loading">Loading the report. If this text stays, scripts are blocked here or the file
is cut short: download it whole and open it from disk.</p></div>
)";

void write_document(Sink& out, const std::function<void(Blocks&)>& write_data) {
  require_page();
  out << kHead << page_bundle().style << kBody;
  Blocks blocks(out);
  write_data(blocks);
  out << "<script>" << page_bundle().script << "</script>\n</body>\n</html>\n";
}

void write_about(Blocks& blocks, const Analysis& analysis) {
  const Graph& graph = analysis.graph();
  std::vector<std::string> labels;
  for (const auto& [key, value] : graph.facts().labels) labels.push_back((key + ": ").append(value));
  Record about;
  about.add({"description", Style::Text}, graph.facts().description);
  about.add({"kind", Style::Text}, std::string(name_of(graph.facts().kind)));
  about.add({"labels", Style::Text}, texts_cell(labels));
  about.add({"notes", Style::Text}, texts_cell(limits_of_input(analysis)));
  about.add({"maps"}, graph.pictures().size());
  blocks.record("about", about);
  blocks.record("totals", totals(analysis));

  Table problems{.columns = {{"file", Style::Name},
                             {"place", Style::Text},
                             {"cause", Style::Text},
                             {"remedy", Style::Text},
                             {"incomplete", Style::Text}}};
  for (const auto& [file, place, cause, remedy, severity] : graph.diagnostics()) {
    problems.rows.push_back({file, place, cause, remedy, severity == Severity::Incomplete});
  }
  blocks.table("diagnostics", problems);
}

std::vector<FileId> hubs_first(const Analysis& analysis, const Selection& selection) {
  std::vector<FileId> files;
  const Table headers = headers_table(analysis, selection);
  for (const Row& row : headers.rows) {
    if (const auto file = analysis.graph().find(display(row[0]))) files.push_back(*file);
  }
  return files;
}

void write_rankings(Blocks& blocks, const Analysis& analysis, const Selection& selection) {
  Selection with_external = selection;
  with_external.external = true;
  blocks.ids("headers", hubs_first(analysis, selection));
  blocks.ids("all_headers", hubs_first(analysis, with_external));
  blocks.ids("heavy", heaviest_includes(analysis, selection));
  blocks.ids("heavy_headers", heaviest_headers(analysis, selection));
  const Result plan = plan_cuts(analysis, selection, kThingsToDo);
  blocks.table("plan", plan.tables[0]);
  blocks.record("plan_total", plan.summary);
}

}  // namespace

void require_page() {
  if (!page_bundle().script.empty()) return;
  throw Error({.cause = "this incgraph was built without the web page",
               .remedy = "choose another format, or build it with npm installed and -DINCGRAPH_PAGE=ON"});
}

void write_page(Sink& out, const Analysis& analysis, const Selection& selection) {
  write_document(out, [&](Blocks& blocks) {
    write_about(blocks, analysis);
    write_rankings(blocks, analysis, selection);
    write_graph_data(blocks, analysis, selection);
    write_folder_data(blocks, analysis, selection);
    write_unit_data(blocks, analysis, selection);
  });
}

void write_diff_page(Sink& out, const Result& diff) {
  write_document(out, [&](Blocks& blocks) {
    std::vector<std::string> keys;
    for (const Table& table : diff.tables) {
      keys.emplace_back(table.key);
      blocks.table("diff_" + keys.back(), table);
    }
    Record about;
    about.add({"heading", Style::Text}, texts_cell(diff.heading));
    about.add({"notes", Style::Text}, texts_cell(diff.notes));
    about.add({"tables", Style::Text}, texts_cell(keys));
    blocks.record("diff", about);
  });
}

}  // namespace incgraph
