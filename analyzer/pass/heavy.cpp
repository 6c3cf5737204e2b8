#include "analyzer/pass/heavy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "analyzer/pass/cells.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/model/names.hpp"

namespace incgraph {
namespace {

constexpr const char* kNothingToCut = "No include that you can edit saves anything on its own.";

// Ties go by id, which follows the path and the line.
template <class Id>
auto heavier_first(const Costs& costs, const std::vector<Saving>& savings) {
  return [&](Id id) {
    const Cost& cost = savings[index_of(id)].cost;
    return std::tuple(-costs.weight(cost), -cost.files, id);
  };
}

Result priced_cuts(const Analysis& analysis, const std::vector<IncludeId>& cuts,
                   const std::vector<Saving>& prices) {
  const Costs& costs = analysis.costs();
  Table table{.subject = "include",
              .columns = heavy_columns() + std::vector<Column>{{"total_share", Style::Share}},
              .if_empty = kNothingToCut};
  Saving total;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    total += prices[i];
    table.rows.push_back(heavy_row(analysis, cuts[i], prices[i]) +
                         Row{costs.share(total.cost, total.certainty)});
  }
  Result result = result_of(std::move(table));
  result.summary = {saving_columns(), saving_cells(costs, total)};
  if (cuts.empty()) return result;
  result.notes.push_back(fmt::format(
      "Together they save {}, {} of the build. Each is priced after those above it.",
      costs.describe(total.cost, total.certainty), display(result.summary["share"], Style::Share)));
  return result;
}

}  // namespace

std::vector<IncludeId> heaviest_includes(const Analysis& analysis, const Selection& selection,
                                         bool with_redundant) {
  const std::vector<Saving>& savings = analysis.savings().of_include;
  std::vector<IncludeId> includes;
  for (const IncludeId id : analysis.graph().includes()) {
    const bool saves = savings[index_of(id)].units > 0;
    if ((saves || with_redundant) && selection.offers(analysis.graph(), id)) includes.push_back(id);
  }
  std::ranges::sort(includes, {}, heavier_first<IncludeId>(analysis.costs(), savings));
  return includes;
}

std::vector<Column> heavy_columns() {
  return include_columns() + saving_columns() +
         std::vector<Column>{{"units"},
                             {"saving_units", Style::Count, Audience::Programs},
                             {"redundant", Style::Text, Audience::Programs},
                             {"evidence", Style::Text, Audience::Programs}};
}

Row heavy_row(const Analysis& analysis, IncludeId include, const Saving& saving) {
  return include_cells(analysis.graph(), include) + saving_cells(analysis.costs(), saving) +
         Row{analysis.units_taking(include),
             {saving.units, saving.certainty},
             saving.units == 0,
             std::string(name_of(analysis.graph()[include].evidence))};
}

Table heavy_includes_table(const Analysis& analysis, const Selection& selection, bool with_redundant) {
  Table table{.subject = "include", .columns = heavy_columns(), .if_empty = kNothingToCut};
  if (with_redundant) table.columns[table.column_index("redundant")].audience = Audience::All;
  for (const IncludeId id : heaviest_includes(analysis, selection, with_redundant)) {
    table.rows.push_back(heavy_row(analysis, id, analysis.savings().of_include[index_of(id)]));
  }
  return table;
}

std::vector<FileId> heaviest_headers(const Analysis& analysis, const Selection& selection) {
  const Graph& graph = analysis.graph();
  const std::vector<Saving>& savings = analysis.savings().of_file;
  // Filters choose the header here, and not the line. Nor does it matter whose own header it is.
  const Selection any_line{.external = selection.external, .kept = true};
  std::vector<FileId> headers;
  for (const FileId file : graph.files()) {
    if (savings[index_of(file)].units == 0 || !selection.admits(graph[file])) continue;
    if (std::ranges::any_of(graph.includers_of(file),
                            [&](IncludeId id) { return any_line.offers(graph, id); })) {
      headers.push_back(file);
    }
  }
  std::ranges::sort(headers, {}, heavier_first<FileId>(analysis.costs(), savings));
  return headers;
}

Table heavy_headers_table(const Analysis& analysis, const Selection& selection) {
  Table table{.subject = "header",
              .columns = std::vector<Column>{{"path", Style::Name}} + saving_columns() +
                         std::vector<Column>{{"units"}, {"seconds", Style::Seconds, Audience::IfKnown}},
              .if_empty = "No header matches."};
  for (const FileId file : heaviest_headers(analysis, selection)) {
    const Saving& saving = analysis.savings().of_file[index_of(file)];
    table.rows.push_back(
        Row{path_cell(analysis.graph(), file)} + saving_cells(analysis.costs(), saving) +
        Row{{saving.units, analysis.costs().total().files_known}, analysis.graph()[file].seconds});
  }
  return table;
}

Result plan_cuts(const Analysis& analysis, const Selection& selection, std::size_t count) {
  const Graph& graph = analysis.graph();
  std::vector<IncludeId> offered = heaviest_includes(analysis, selection, true);
  std::vector<Saving> savings = analysis.savings().of_include;
  Cuts made(graph.includes().size());
  std::vector<IncludeId> cuts;
  std::vector<Saving> prices;
  while (cuts.size() < count && !offered.empty()) {
    if (!cuts.empty()) savings = measure_savings(graph, analysis.costs(), made).of_include;
    const IncludeId best = std::ranges::min(offered, {}, heavier_first<IncludeId>(analysis.costs(), savings));
    if (savings[index_of(best)].units == 0) break;
    cuts.push_back(best);
    prices.push_back(savings[index_of(best)]);
    made[index_of(best)] = true;
  }
  return priced_cuts(analysis, cuts, prices);
}

Result what_if(const Analysis& analysis, const std::vector<IncludeId>& cuts) {
  std::vector<std::vector<IncludeId>> steps;
  steps.reserve(cuts.size());
  for (const IncludeId cut : cuts) steps.push_back({cut});
  return priced_cuts(analysis, cuts, price_in_order(analysis.graph(), analysis.costs(), steps));
}

}  // namespace incgraph
