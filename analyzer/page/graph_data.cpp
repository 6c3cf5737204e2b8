#include "analyzer/page/graph_data.hpp"

#include <algorithm>

#include "analyzer/pass/cells.hpp"
#include "analyzer/pass/cost_tree.hpp"
#include "analyzer/pass/coupling.hpp"
#include "analyzer/pass/heavy.hpp"
#include "analyzer/pass/routes.hpp"

namespace incgraph {
namespace {

// Chains are kept for the commonest ways into each file, and for the heaviest includes.
constexpr std::size_t kChainsOfFile = 3;
constexpr std::size_t kChainsOfHeavy = 10'000;

using Columns = std::vector<Column>;

Columns weight_columns(const Costs& costs) {
  const Style style = costs.has_bytes() ? Style::Bytes : Style::Count;
  return {{"folder"},
          {"read", style},
          {"read_share", Style::Share},
          {"compiled", style},
          {"compiled_share", Style::Share}};
}

Row weight_cells(const Costs& costs, const CostTree::Entry& entry) {
  const Certainty known = costs.has_bytes() ? costs.total().sizes_known : costs.total().files_known;
  return {entry.folder,
          {costs.weight(entry.read), known},
          costs.share(entry.read, known),
          {costs.weight(entry.compiled), known},
          costs.share(entry.compiled, known)};
}

void write_files(Blocks& blocks, const Analysis& analysis, const Selection& selection) {
  const Graph& graph = analysis.graph();
  const Costs& costs = analysis.costs();
  const CostTree tree = cost_tree(graph, costs);
  const Columns flags{{"shown", Style::Text},
                      {"named", Style::Text},
                      {"generated", Style::Text},
                      {"may_be_duplicate", Style::Text}};
  blocks.table("files", {.columns = header_columns() + saving_columns() + weight_columns(costs) + flags},
               graph.files().size(), [&](std::size_t index) {
                 const auto id = id_at<FileId>(index);
                 const File& file = graph[id];
                 return header_row(analysis, id) + saving_cells(costs, analysis.savings().of_file[index]) +
                        weight_cells(costs, tree.files[index]) +
                        Row{file.named && selection.shows(file), file.named, file.generated,
                            file.may_be_duplicate};
               });
  blocks.table(
      "folders", {.columns = Columns{{"name", Style::Name}} + weight_columns(costs)}, tree.folders.size(),
      [&](std::size_t index) { return Row{tree.names[index]} + weight_cells(costs, tree.folders[index]); });
}

// Why an include is not offered as one to cut, as an index into HOLDS of project.ts.
int hold_of(const Graph& graph, const Include& include) {
  if (include.forced) return 1;
  if (!graph[include.from].editable) return 2;
  if (include.keep) return 3;
  return is_own_header(graph, include) ? 4 : 0;
}

void write_includes(Blocks& blocks, const Analysis& analysis, const std::vector<WayIn>& ways) {
  const Graph& graph = analysis.graph();
  const Columns columns =
      Columns{{"from"}, {"to"},    {"line", Style::Line}, {"evidence"}, {"confidence", Style::Share},
              {"hold"}, {"units"}, {"saving_units"},      {"way_units"}} +
      saving_columns();
  blocks.table("includes", {.columns = columns}, graph.includes().size(), [&](std::size_t index) {
    const auto id = id_at<IncludeId>(index);
    const Include& include = graph[id];
    const Saving& saving = analysis.savings().of_include[index];
    return Row{index_of(include.from),
               index_of(include.to),
               line_cell(include),
               index_of(include.evidence),
               double{include.confidence},
               hold_of(graph, include),
               analysis.units_taking(id),
               {saving.units, saving.certainty},
               {ways[index].units, saving.certainty}} +
           saving_cells(analysis.costs(), saving);
  });
}

void write_steps(Blocks& blocks, const Analysis& analysis, const Selection& selection,
                 const std::vector<WayIn>& ways) {
  const Graph& graph = analysis.graph();
  std::vector<IncludeId> wanted = heaviest_includes(analysis, selection);
  wanted.resize(std::min(wanted.size(), kChainsOfHeavy));
  for (const FileId file : graph.files()) {
    std::vector<IncludeId> includers(graph.includers_of(file).begin(), graph.includers_of(file).end());
    std::ranges::stable_sort(includers, std::greater(),
                             [&](IncludeId id) { return ways[index_of(id)].units; });
    includers.resize(std::min(includers.size(), kChainsOfFile));
    wanted.append_range(includers);
  }
  const Chains chains = trace_ways_in(graph, ways, std::move(wanted));
  blocks.table("steps", {.columns = {{"include"}, {"before"}, {"last"}}}, chains.steps.size(),
               [&](std::size_t index) {
                 const Chains::Step& step = chains.steps[index];
                 return Row{index_of(step.include), step.before, step.is_wanted ? 1 : 0};
               });
}

void write_cycles(Blocks& blocks, const Analysis& analysis, const Selection& selection) {
  const Graph& graph = analysis.graph();
  const std::vector<Cycle> cycles = select_cycles(graph, analysis.cycles(), selection);
  const Table table = cycles_table(graph, cycles);
  const Columns columns{{"size"}, {"files_left"}, {"cut"}, {"files", Style::Text}, {"loop", Style::Text}};
  blocks.table("cycles", {.columns = columns, .if_empty = table.if_empty}, cycles.size(),
               [&](std::size_t index) {
                 const Cycle& cycle = cycles[index];
                 return Row{table.at(index, "size"), table.at(index, "files_left"), index_of(cycle.cut),
                            ids_cell(cycle.files), ids_cell(loop_through(graph, cycle, cycle.cut))};
               });
}

void write_maps(Blocks& blocks, const Graph& graph) {
  const Columns columns{{"root"}, {"shows_includers", Style::Text}, {"size"}, {"boxes", Style::Text}};
  blocks.table("maps", {.columns = columns}, graph.pictures().size(), [&](std::size_t index) {
    const Picture& picture = graph.pictures()[index];
    Row boxes;
    for (const auto& [file, left, top, right, bottom] : picture.boxes) {
      boxes.insert(boxes.end(), {index_of(file), left, top, right, bottom});
    }
    return Row{index_of(picture.root), picture.shows_includers, picture.boxes.size(),
               List::of(std::move(boxes))};
  });
}

}  // namespace

void write_graph_data(Blocks& blocks, const Analysis& analysis, const Selection& selection) {
  const std::vector<WayIn> ways = find_ways_in(analysis.graph());
  write_files(blocks, analysis, selection);
  write_includes(blocks, analysis, ways);
  write_steps(blocks, analysis, selection, ways);
  write_cycles(blocks, analysis, selection);
  write_maps(blocks, analysis.graph());
}

}  // namespace incgraph
