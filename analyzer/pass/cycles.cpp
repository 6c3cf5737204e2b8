#include "analyzer/pass/cycles.hpp"

#include <algorithm>
#include <tuple>

#include "analyzer/algo/routes.hpp"
#include "analyzer/pass/cells.hpp"

namespace incgraph {
namespace {

// The arcs to visit, over all trial cuts of one cycle. It lets a knot of 700 includes try each of them.
constexpr std::size_t kTrialBudget = 500'000;

Node node_in(const Cycle& cycle, FileId file) {
  return static_cast<Node>(std::ranges::lower_bound(cycle.files, file) - cycle.files.begin());
}

std::vector<Arc> arcs_of(const Graph& graph, const Cycle& cycle) {
  std::vector<Arc> arcs;
  arcs.reserve(cycle.includes.size());
  for (const IncludeId id : cycle.includes) {
    arcs.emplace_back(node_in(cycle, graph[id].from), node_in(cycle, graph[id].to));
  }
  return arcs;
}

std::size_t files_left_without(const Cycle& cycle, std::vector<Arc> arcs, IncludeId cut) {
  arcs.erase(arcs.begin() + (std::ranges::lower_bound(cycle.includes, cut) - cycle.includes.begin()));
  const std::size_t nodes = cycle.files.size();
  const auto component = Digraph(nodes, arcs).strong_components().of_node;
  std::vector<bool> in_cycle(nodes);
  for (const auto& [from, to] : arcs) {
    if (component[from] == component[to]) in_cycle[from] = true;
  }
  return std::ranges::count(in_cycle, true);
}

// Tries first the includes by which a widely used file reaches back to a little used one.
void choose_cut(const Graph& graph, Cycle& cycle) {
  const std::vector<Arc> arcs = arcs_of(graph, cycle);
  const auto is_fixed = [&](IncludeId id) { return !graph[graph[id].from].editable || graph[id].keep; };
  const auto users = [&](FileId file) { return std::ssize(graph.includers_of(file)); };
  std::vector<IncludeId> candidates = cycle.includes;
  std::ranges::sort(candidates, {}, [&](IncludeId id) {
    return std::tuple(is_fixed(id), users(graph[id].to) - users(graph[id].from), id);
  });
  candidates.resize(std::min(candidates.size(), 1 + kTrialBudget / arcs.size()));
  cycle.files_left = cycle.files.size() + 1;
  for (const IncludeId id : candidates) {
    if (cycle.files_left == 0 || is_fixed(id) != is_fixed(candidates[0])) break;
    const std::size_t left = files_left_without(cycle, arcs, id);
    if (left < cycle.files_left) std::tie(cycle.cut, cycle.files_left) = std::pair(id, left);
  }
}

}  // namespace

std::vector<Cycle> find_cycles(const Graph& graph) {
  std::vector<IncludeId> trusted;
  std::vector<Arc> arcs;
  for (const IncludeId id : graph.includes()) {
    if (graph[id].evidence == Evidence::Inferred && !graph.facts().cycles_known) continue;
    trusted.push_back(id);
    arcs.emplace_back(index_of(graph[id].from), index_of(graph[id].to));
  }
  const StrongComponents components = Digraph(graph.files().size(), arcs).strong_components();
  std::vector<Cycle> cycles(components.count);
  for (const IncludeId id : trusted) {
    const Include& include = graph[id];
    const std::uint32_t component = components.of_node[index_of(include.from)];
    if (component != components.of_node[index_of(include.to)]) continue;
    Cycle& cycle = cycles[component];
    if (cycle.files.empty() || cycle.files.back() != include.from) cycle.files.push_back(include.from);
    cycle.includes.push_back(id);
    if (include.evidence == Evidence::Inferred) cycle.certainty = Certainty::Estimate;
  }
  std::erase_if(cycles, [](const Cycle& cycle) { return cycle.files.empty(); });
  for (Cycle& cycle : cycles) choose_cut(graph, cycle);
  std::ranges::sort(cycles, {},
                    [](const Cycle& cycle) { return std::pair(-std::ssize(cycle.files), cycle.files[0]); });
  return cycles;
}

std::vector<Cycle> select_cycles(const Graph& graph, const std::vector<Cycle>& cycles,
                                 const Selection& selection) {
  std::vector<Cycle> selected;
  std::ranges::copy_if(cycles, std::back_inserter(selected), [&](const Cycle& cycle) {
    return std::ranges::any_of(cycle.files, [&](FileId file) { return selection.shows(graph[file]); });
  });
  return selected;
}

Cell count_cycles(const Graph& graph, const std::vector<Cycle>& cycles) {
  if (!graph.facts().cycles_known && cycles.empty()) return {};
  Certainty certainty = graph.facts().cycles_known ? Certainty::Exact : Certainty::AtLeast;
  if (graph.facts().cycles_known) {
    for (const FileId file : graph.files()) certainty |= graph[file].includes_known;
  }
  return {cycles.size(), certainty};
}

void set_cut(const Graph& graph, Cycle& cycle, IncludeId cut) {
  cycle.cut = cut;
  cycle.files_left = files_left_without(cycle, arcs_of(graph, cycle), cut);
}

std::vector<IncludeId> loop_through(const Graph& graph, const Cycle& cycle, IncludeId first) {
  const Routes routes(Digraph(cycle.files.size(), arcs_of(graph, cycle)), node_in(cycle, graph[first].to));
  return std::vector{first} + routes.to(node_in(cycle, graph[first].from), cycle.includes);
}

Table cycles_table(const Graph& graph, const std::vector<Cycle>& cycles) {
  Table table{.subject = "cycle",
              .columns = {{"size"},
                          {"cut_from", Style::Name, Audience::Programs},
                          {"cut_to", Style::Name, Audience::Programs},
                          {"cut_line", Style::Line, Audience::Programs},
                          {"cut", Style::Text, Audience::People},
                          {"files_left"},
                          {"files", Style::Text}},
              .if_empty = "No cycles.",
              .is_unknown = !graph.facts().cycles_known && cycles.empty()};
  if (table.is_unknown) table.if_empty = "Cycles: unknown, as this input could hide them.";
  for (const Cycle& cycle : cycles) {
    table.rows.push_back(Row{Cell(cycle.files.size(), cycle.certainty)} + include_cells(graph, cycle.cut) +
                         Row{Cell(cycle.files_left, cycle.certainty), paths_cell(graph, cycle.files)});
  }
  return table;
}

}  // namespace incgraph
