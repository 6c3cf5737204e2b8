#include <gmock/gmock.h>

#include <map>

#include "analyzer/pass/coupling.hpp"
#include "test/analyzer/brute_force.hpp"
#include "test/support/graphs.hpp"

namespace incgraph::test {
namespace {

using testing::ElementsAre;

std::uint32_t longest_chain(const Graph& graph, const Includes& includes, FileId start) {
  std::map<FileId, Files> below;
  for (const FileId file : graph.files()) below[file] = reach(graph, includes, file);
  std::map<FileId, std::uint32_t> depth;
  for (std::size_t round = 0; round < graph.files().size(); ++round) {
    for (const IncludeId id : includes) {
      const bool in_cycle = below[graph[id].to].contains(graph[id].from);
      depth[graph[id].from] = std::max(depth[graph[id].from], depth[graph[id].to] + (in_cycle ? 0 : 1));
    }
  }
  return depth[start];
}

TEST(FileMetrics, EqualBruteForce) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Graph graph = random_graph(seed);
    const Analysis analysis(graph);
    const Includes includes = all_includes(graph);
    std::map<FileId, Files> includers;
    std::map<FileId, Files> included;
    std::map<FileId, std::size_t> above;
    std::map<FileId, std::size_t> units;
    std::size_t ccd = 0;
    for (const IncludeId id : includes) {
      includers[graph[id].to].insert(graph[id].from);
      included[graph[id].from].insert(graph[id].to);
    }
    for (const FileId file : graph.files()) {
      for (const FileId below : reach(graph, includes, file)) above[below] += below != file ? 1 : 0;
      ccd += reach(graph, includes, file).size();
    }
    for (const UnitId unit : graph.units()) {
      for (const FileId file : opened(graph, unit)) ++units[file];
    }
    for (const FileId file : graph.files()) {
      const FileMetrics& metrics = analysis.metrics(file);
      ASSERT_EQ(metrics.fan_in, includers[file].size());
      ASSERT_EQ(metrics.fan_out, included[file].size());
      ASSERT_EQ(metrics.ancestors, above[file]);
      ASSERT_EQ(metrics.descendants, reach(graph, includes, file).size() - 1);
      ASSERT_EQ(metrics.hub_score(), above[file] * metrics.descendants);
      ASSERT_EQ(metrics.units, units[file]);
    }
    const auto file = id_at<FileId>(seed % graph.files().size());
    ASSERT_EQ(analysis.metrics(file).depth, longest_chain(graph, includes, file));
    ASSERT_EQ(totals(analysis)["ccd"].number(), ccd);
  }
}

TEST(UnitMetrics, EqualBruteForceOnEachUnitsOwnEdges) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Graph graph = random_graph(seed);
    const Analysis analysis(graph);
    for (const UnitId unit : graph.units()) {
      const Includes includes = includes_of(graph, unit);
      std::size_t ccd = 0;
      std::int64_t bytes = 0;
      Files direct;
      for (const FileId file : opened(graph, unit)) {
        ccd += reach(graph, includes, file).size();
        bytes += static_cast<std::int64_t>(*graph[file].bytes);
      }
      for (const IncludeId id : includes) {
        if (graph[id].from == graph[unit].source) direct.insert(graph[id].to);
      }
      ASSERT_EQ(analysis.metrics(unit).ccd, ccd);
      ASSERT_EQ(analysis.metrics(unit).direct, direct.size());
      ASSERT_EQ(analysis.metrics(unit).depth, longest_chain(graph, includes, graph[unit].source));
      ASSERT_EQ(analysis.costs()[unit].cost.bytes, bytes);
    }
  }
}

TEST(FileMetrics, CountReachAcrossSeveralBlocksOfTargets) {
  constexpr int kRungs = 700;
  std::string ladder;
  for (int i = 0; i < kRungs; ++i) {
    for (const char* side : {"a", "b"}) {
      ladder +=
          side + std::to_string(i) + " -> a" + std::to_string(i + 1) + " b" + std::to_string(i + 1) + "\n";
    }
  }
  const Graph graph = graph_from(ladder);
  const Analysis analysis(graph);
  for (int i = 0; i <= kRungs; ++i) {
    const FileMetrics& metrics = analysis.metrics(*graph.find("a" + std::to_string(i)));
    ASSERT_EQ(metrics.ancestors, 2 * i);
    ASSERT_EQ(metrics.descendants, 2 * (kRungs - i));
  }
}

TEST(Nccd, IsOneForABalancedBinaryTree) {
  const Graph graph = graph_from("a.cpp -> b c\n b -> d e\n c -> f g");
  EXPECT_DOUBLE_EQ(*totals(Analysis(graph))["nccd"].number(), 1.0);
}

TEST(Certainty, AGuessMarksOnlyTheFiguresThatRestOnIt) {
  const Graph graph = graph_from("a.cpp -> sure.h unsure.h\n unsure.h ~> leaf.h");
  const Analysis analysis(graph);
  EXPECT_EQ(analysis.metrics(*graph.find("sure.h")).below, Certainty::Exact);
  EXPECT_EQ(analysis.metrics(*graph.find("sure.h")).above, Certainty::Estimate);
  const Table units = units_table(analysis, {});
  EXPECT_EQ(units.at(0, "direct").certainty, Certainty::Exact);
  EXPECT_EQ(units.at(0, "depth").certainty, Certainty::Estimate);
  EXPECT_FALSE(units.at(0, "bytes").is_known());
}

std::size_t files_in_cycles(const Graph& graph, const Includes& includes) {
  Files files;
  for (const IncludeId id : includes) {
    if (reach(graph, includes, graph[id].to).contains(graph[id].from)) files.insert(graph[id].from);
  }
  return files.size();
}

TEST(Cycles, AreTheStrongComponentsEachWithItsBestEditableCut) {
  std::size_t found = 0;
  for (unsigned seed = 1; seed < kSeeds; seed += 2) {
    SCOPED_TRACE(seed);
    const Graph graph = random_graph(seed);
    std::size_t files = 0;
    for (const Cycle& cycle : find_cycles(graph)) {
      ++found;
      files += cycle.files.size();
      const Includes inside(cycle.includes.begin(), cycle.includes.end());
      for (const FileId file : cycle.files) ASSERT_EQ(reach(graph, inside, file).size(), cycle.files.size());
      for (const IncludeId id : inside) {
        Includes rest = inside;
        rest.erase(id);
        const std::size_t left = files_in_cycles(graph, rest);
        ASSERT_TRUE(id == cycle.cut ? left == cycle.files_left
                                    : !graph[graph[id].from].editable || left >= cycle.files_left);
      }
      const std::vector<IncludeId> loop = loop_through(graph, cycle, cycle.cut);
      ASSERT_EQ(graph[loop.back()].to, graph[cycle.cut].from);
    }
    ASSERT_EQ(files, files_in_cycles(graph, all_includes(graph)));
  }
  EXPECT_GT(found, 50);
}

TEST(Cycles, AmongSystemHeadersAreLeftOutByDefault) {
  const Graph graph = graph_from("a.cpp -> /x.h self.h\n /x.h -> /y.h\n /y.h -> /x.h\n self.h -> self.h");
  const std::vector<Cycle> own = select_cycles(graph, find_cycles(graph), {});
  ASSERT_EQ(own.size(), 1);
  EXPECT_THAT(own[0].files, ElementsAre(*graph.find("self.h")));
  EXPECT_EQ(select_cycles(graph, find_cycles(graph), {.external = true}).size(), 2);
}

}  // namespace
}  // namespace incgraph::test
