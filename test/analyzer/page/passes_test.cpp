// The passes that only the page uses, against brute force. test/web tests the page itself.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "analyzer/pass/cost_tree.hpp"
#include "analyzer/pass/flame.hpp"
#include "analyzer/pass/routes.hpp"
#include "test/support/graphs.hpp"

namespace incgraph {
namespace {

constexpr unsigned kSeeds = 100;

// The files that a unit reaches when one is taken away, each with its distance from the source.
std::map<FileId, std::uint32_t> distances(const Graph& graph, UnitId unit,
                                          std::optional<FileId> without = {}) {
  std::map<FileId, std::uint32_t> found;
  if (without != graph[unit].source) found[graph[unit].source] = 0;
  for (std::uint32_t distance = 0; distance < graph[unit].readings.size(); ++distance) {
    for (const ReadingId reading : graph[unit].readings) {
      const auto from = found.find(graph[reading].file);
      if (from == found.end() || from->second != distance) continue;
      for (const IncludeId id : graph[reading].includes) {
        if (graph[id].to != without) found.try_emplace(graph[id].to, distance + 1);
      }
    }
  }
  return found;
}

bool takes(const Graph& graph, UnitId unit, IncludeId include) {
  return std::ranges::any_of(
      graph[unit].readings, [&](ReadingId id) { return std::ranges::contains(graph[id].includes, include); });
}

TEST(Routes, EachUnitEntersEachOfItsFilesByOneInclude) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const Graph graph = test::random_graph(seed);
    const std::vector<WayIn> ways = find_ways_in(graph);
    std::vector<std::uint32_t> entered(graph.files().size());
    for (const IncludeId id : graph.includes()) entered[index_of(graph[id].to)] += ways[index_of(id)].units;
    std::vector<std::uint32_t> opened(graph.files().size());
    for (const UnitId unit : graph.units()) {
      for (const auto& [file, distance] : distances(graph, unit))
        opened[index_of(file)] += distance > 0 ? 1 : 0;
    }
    EXPECT_EQ(entered, opened) << seed;
  }
}

void expect_shortest_chain(const Graph& graph, const Chains& chains, const Chains::Step& last, UnitId unit) {
  std::uint32_t length = 0;
  FileId file = graph[last.include].to;
  for (const Chains::Step* step = &last; step != nullptr;
       step = step->before ? &chains.steps[*step->before] : nullptr) {
    EXPECT_EQ(graph[step->include].to, file);
    EXPECT_TRUE(takes(graph, unit, step->include));
    file = graph[step->include].from;
    ++length;
  }
  EXPECT_EQ(file, graph[unit].source);
  EXPECT_EQ(length, distances(graph, unit).at(graph[last.include].to));
}

TEST(Routes, EachWayInGetsAShortestChainThatItsUnitReallyTakes) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Graph graph = test::random_graph(seed);
    const std::vector<WayIn> ways = find_ways_in(graph);
    std::vector<IncludeId> all;
    for (const IncludeId id : graph.includes()) all.push_back(id);
    const Chains chains = trace_ways_in(graph, ways, all);
    EXPECT_EQ(std::ranges::count(chains.steps, true, &Chains::Step::is_wanted),
              std::ranges::count_if(ways, [](const WayIn& way) { return way.units > 0; }));
    for (const Chains::Step& step : chains.steps) {
      if (step.is_wanted) expect_shortest_chain(graph, chains, step, ways[index_of(step.include)].nearest);
    }
  }
}

TEST(Flame, AFrameWeighsWhatGoesWithItsFile) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const Graph graph = test::random_graph(seed);
    const Costs costs(graph);
    UnitWalker walker(graph);
    for (const UnitId unit : graph.units()) {
      std::map<std::optional<FileId>, Cost> expected;
      for (const ReadingId gone : graph[unit].readings) {
        const auto left = distances(graph, unit, graph[gone].file);
        for (const ReadingId id : graph[unit].readings) {
          if (!left.contains(graph[id].file)) expected[graph[gone].file] += costs[id];
        }
      }
      std::map<std::optional<FileId>, Cost> drawn;
      for (const Frame& frame : flame_of(graph, costs, walker.walk(unit), 0)) drawn[frame.file] += frame.cost;
      EXPECT_EQ(drawn, expected) << seed;
    }
  }
}

TEST(Flame, PutsSharedFilesAfterTheOthersAndFoldsTheSmall) {
  const Graph graph = test::graph_from(R"(
    app.cpp -> ui.h net.h tiny.h wee.h
    ui.h    -> log.h
    net.h   -> log.h tls.h
    ui.h = 10
    net.h = 100
    tls.h = 1000
    log.h = 10000
  )");
  UnitWalker walker(graph);
  std::string drawn;
  for (const Frame& frame : flame_of(graph, Costs(graph), walker.walk(UnitId{}), 10)) {
    drawn.append(frame.depth, '-').append(frame.file ? graph.path(*frame.file) : "rest");
    drawn.append(frame.is_shared ? "*" : "=").append(std::to_string(frame.cost.bytes)).append(" ");
  }
  EXPECT_EQ(drawn, "app.cpp=11113 -net.h=1100 --tls.h=1000 -ui.h=10 -log.h*10000 -rest=2 ");
}

TEST(CostTree, SplitsTheWholeCostInTwoWays) {
  const Graph graph = test::graph_from(R"(
    app/a.cpp -> lib/x.h
    app/b.cpp -> lib/x.h /usr/y.h
    lib/x.h = 10
    /usr/y.h = 100
  )");
  const CostTree tree = cost_tree(graph, Costs(graph));
  std::map<std::string, std::pair<std::int64_t, std::int64_t>> bytes;
  for (std::size_t i = 0; i < tree.folders.size(); ++i) {
    bytes[tree.names[i]] = {tree.folders[i].read.bytes, tree.folders[i].compiled.bytes};
  }
  EXPECT_EQ(bytes, (decltype(bytes){{"", {122, 122}},
                                    {"project", {22, 122}},
                                    {"app", {2, 122}},
                                    {"lib", {20, 0}},
                                    {"external", {100, 0}},
                                    {"usr", {100, 0}}}));
}

}  // namespace
}  // namespace incgraph
