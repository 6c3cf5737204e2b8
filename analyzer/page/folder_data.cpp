#include <fmt/core.h>

#include <map>
#include <set>
#include <tuple>

#include "analyzer/page/graph_data.hpp"
#include "analyzer/pass/components.hpp"
#include "analyzer/result/display.hpp"

namespace incgraph {
namespace {

// Besides the default depth, the page gets those down to here that tell something new and are not too many.
constexpr std::size_t kDeepest = 5;
constexpr std::size_t kMostFolders = 500;

// The rows of a table of includes, as ids.
std::vector<IncludeId> includes_in(const Graph& graph, const Table& table) {
  std::set<std::tuple<std::optional<FileId>, std::optional<FileId>, double>> listed;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    listed.emplace(graph.find(display(table.at(row, "from"))), graph.find(display(table.at(row, "to"))),
                   table.at(row, "line").number().value_or(0));
  }
  std::vector<IncludeId> found;
  for (const IncludeId id : graph.includes()) {
    if (listed.contains({graph[id].from, graph[id].to, graph[id].line})) found.push_back(id);
  }
  return found;
}

void write_depth(Blocks& blocks, const Graph& graph, const Result& result, std::size_t depth) {
  const Table& folders = result.tables[0];
  const Table& uses = result.tables[1];
  const Table& closing = result.tables[2];
  std::map<std::string, std::size_t> row_of;
  for (std::size_t row = 0; row < folders.rows.size(); ++row) row_of[display(folders.at(row, "path"))] = row;
  const auto pair_at = [&](const Table& table, std::size_t row, const char* from, const char* to) {
    return std::pair(row_of.at(display(table.at(row, from))), row_of.at(display(table.at(row, to))));
  };
  std::set<std::pair<std::size_t, std::size_t>> closes;
  for (std::size_t row = 0; row < closing.rows.size(); ++row) {
    closes.insert(pair_at(closing, row, "from_folder", "to_folder"));
  }

  blocks.table(fmt::format("levels_{}", depth), folders);
  blocks.table(
      fmt::format("uses_{}", depth),
      {.columns = {{"from"}, {"to"}, {"includes"}, {"in_cycle", Style::Text}, {"closes", Style::Text}}},
      uses.rows.size(), [&](std::size_t row) {
        const auto pair = pair_at(uses, row, "from", "to");
        return Row{pair.first, pair.second, uses.at(row, "includes"), uses.at(row, "in_cycle"),
                   closes.contains(pair)};
      });
  blocks.ids(fmt::format("closing_{}", depth), includes_in(graph, closing), closing.if_empty);
}

}  // namespace

void write_folder_data(Blocks& blocks, const Analysis& analysis, const Selection& selection) {
  const Result usual = components(analysis, selection);
  const auto usual_depth = static_cast<std::size_t>(usual.summary["depth"].number().value_or(1));
  Table depths{.columns = {{"depth"}, {"usual", Style::Text}, {"notes", Style::Text}}};
  std::size_t folders_before = 1;
  for (std::size_t depth = 1; depth <= std::max(kDeepest, usual_depth); ++depth) {
    const bool is_usual = depth == usual_depth;
    if (!is_usual && folders_before > kMostFolders) continue;
    const Result result = is_usual ? usual : components(analysis, selection, depth);
    const std::size_t folders = result.tables[0].rows.size();
    if (is_usual || (folders > folders_before && folders <= kMostFolders)) {
      write_depth(blocks, analysis.graph(), result, depth);
      depths.rows.push_back({depth, is_usual, texts_cell(result.notes)});
    }
    folders_before = folders;
  }
  blocks.table("depths", depths);
}

}  // namespace incgraph
