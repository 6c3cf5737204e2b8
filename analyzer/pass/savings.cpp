#include "analyzer/pass/savings.hpp"

#include <algorithm>
#include <queue>

#include "analyzer/algo/dominators.hpp"
#include "libgraph/base/parallel.hpp"

namespace incgraph {
namespace {

void add_all(std::vector<Saving>& sums, const std::vector<Saving>& parts) {
  for (std::size_t i = 0; i < parts.size(); ++i) sums[i] += parts[i];
}

void add_unit(const Graph& graph, const Costs& costs, const UnitGraph& unit, Certainty certainty,
              Savings& savings) {
  const DominatorTree tree(unit.digraph());
  std::vector<Cost> dominated(unit.readings.size());
  std::ranges::transform(unit.readings, dominated.begin(), [&](ReadingId reading) { return costs[reading]; });
  dominated = tree.subtree_sums(std::move(dominated));

  // An arc from a file's own subtree cannot bring the file in. Of the others, only a sole one saves anything.
  struct Entries {
    std::uint32_t count = 0;
    IncludeId last{};
  };
  std::vector<Entries> entries(unit.readings.size());
  for (std::size_t arc = 0; arc < unit.arcs.size(); ++arc) {
    const auto [from, to] = unit.arcs[arc];
    if (!tree.dominates(to, from)) entries[to] = {entries[to].count + 1, unit.includes[arc]};
  }
  for (Node node = 1; node < entries.size(); ++node) {
    const Saving saving{dominated[node], 1, certainty};
    savings.of_file[index_of(graph[unit.readings[node]].file)] += saving;
    if (entries[node].count == 1) savings.of_include[index_of(entries[node].last)] += saving;
  }
  if (certainty == Certainty::Exact) return;
  for (const IncludeId include : unit.includes) savings.of_include[index_of(include)].certainty |= certainty;
}

// Puts the cuts back, from the last step to the first: what comes into reach with a step is what that step
// took out. So one walk prices any number of steps. The last of `prices` stands for what is never cut.
void add_unit_by_step(const Costs& costs, const UnitGraph& unit, Certainty certainty,
                      const std::vector<std::uint32_t>& cut_at, std::vector<Saving>& prices) {
  const Digraph digraph = unit.digraph();
  std::vector<bool> is_reached(unit.readings.size());
  std::priority_queue<std::pair<std::uint32_t, Node>> later;
  for (later.emplace(prices.size() - 1, 0); !later.empty();) {
    const std::uint32_t step = later.top().first;
    std::vector<Node> pending;
    for (; !later.empty() && later.top().first == step; later.pop()) pending.push_back(later.top().second);
    Cost saved;
    while (!pending.empty()) {
      const Node node = pending.back();
      pending.pop_back();
      if (is_reached[node]) continue;
      is_reached[node] = true;
      saved += costs[unit.readings[node]];
      for (const std::uint32_t arc : digraph.arcs_from(node)) {
        const std::uint32_t cut = cut_at[index_of(unit.includes[arc])];
        if (cut < step) later.emplace(cut, unit.arcs[arc].second);
        if (cut >= step && !is_reached[unit.arcs[arc].second]) pending.push_back(unit.arcs[arc].second);
      }
    }
    prices[step] += {saved, saved.files > 0 ? 1U : 0U, certainty};
  }
}

}  // namespace

Savings measure_savings(const Graph& graph, const Costs& costs, const Cuts& cuts) {
  std::vector<Savings> parts(thread_count());
  const auto make_room = [&](Savings& savings) {
    savings.of_include.resize(graph.includes().size());
    savings.of_file.resize(graph.files().size());
  };
  for_each_unit(graph, "Pricing includes", [&](UnitId unit, UnitWalker& walker, std::size_t worker) {
    make_room(parts[worker]);
    add_unit(graph, costs, walker.walk(unit, cuts), costs[unit].savings_known, parts[worker]);
  });
  Savings total = std::move(parts[0]);
  make_room(total);
  for (const Savings& part : std::span(parts).subspan(1)) {
    add_all(total.of_include, part.of_include);
    add_all(total.of_file, part.of_file);
  }
  return total;
}

std::vector<Saving> price_in_order(const Graph& graph, const Costs& costs,
                                   const std::vector<std::vector<IncludeId>>& steps) {
  const auto never = static_cast<std::uint32_t>(steps.size());
  std::vector<std::uint32_t> cut_at(graph.includes().size(), never);
  std::vector<FileId> edited;
  for (std::uint32_t step = never; step-- > 0;) {
    for (const IncludeId include : steps[step]) {
      cut_at[index_of(include)] = step;
      edited.push_back(graph[include].from);
    }
  }
  const std::vector<UnitId> touched = units_opening(graph, edited);
  std::vector<std::vector<Saving>> parts(thread_count(), std::vector<Saving>(steps.size() + 1));
  for_each_unit(graph, "Pricing cuts", [&](UnitId unit, UnitWalker& walker, std::size_t worker) {
    if (!std::ranges::binary_search(touched, unit)) return;
    add_unit_by_step(costs, walker.walk(unit), costs[unit].savings_known, cut_at, parts[worker]);
  });
  for (const std::vector<Saving>& part : std::span(parts).subspan(1)) add_all(parts[0], part);
  parts[0].pop_back();
  return std::move(parts[0]);
}

std::vector<Column> saving_columns() {
  return {{"saved_bytes", Style::Bytes}, {"share", Style::Share}, {"saved_tokens"}, {"saved_files"}};
}

Row saving_cells(const Costs& costs, const Saving& saving) {
  const auto& [cost, units, certainty] = saving;
  return {costs.bytes(cost, certainty), costs.share(cost, certainty), costs.tokens(cost, certainty),
          Cell(cost.files, certainty)};
}

}  // namespace incgraph
