#include <gmock/gmock.h>

#include <map>

#include "analyzer/pass/cells.hpp"
#include "analyzer/pass/heavy.hpp"
#include "analyzer/pass/pch.hpp"
#include "analyzer/pass/removal.hpp"
#include "analyzer/pass/why.hpp"
#include "libgraph/load/lookup.hpp"
#include "test/analyzer/brute_force.hpp"
#include "test/support/graphs.hpp"

namespace incgraph::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> described(const Graph& graph, const std::vector<IncludeId>& includes) {
  std::vector<std::string> texts;
  texts.reserve(includes.size());
  for (const IncludeId id : includes) texts.push_back(describe(graph, id));
  return texts;
}

TEST(Savings, EqualBruteForce) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Graph graph = random_graph(seed);
    const Analysis analysis(graph);
    for (const IncludeId id : graph.includes()) {
      ASSERT_EQ(analysis.savings().of_include[index_of(id)].cost, saved_by(graph, {id}));
    }
    for (const FileId file : graph.files()) {
      const auto includers = graph.includers_of(file);
      ASSERT_EQ(analysis.savings().of_file[index_of(file)].cost,
                saved_by(graph, {includers.begin(), includers.end()}));
    }
  }
}

TEST(Heavy, LeavesOutOwnHeadersRedundantIncludesAndSystemLines) {
  const Graph graph = graph_from(R"(
    app.cpp -> app.h big.h small.h
    big.h -> small.h /vector
    /vector -> /memory
    big.h = 1000
    /vector = 100
    /memory = 10
  )");
  const Analysis analysis(graph);
  EXPECT_THAT(described(graph, heaviest_includes(analysis, {})),
              ElementsAre("app.cpp:2 -> big.h", "big.h:2 -> /vector"));
  EXPECT_EQ(heaviest_includes(analysis, {}, true).size(), 4);
  EXPECT_EQ(heaviest_includes(analysis, {.external = true, .kept = true}).size(), 4);
}

TEST(Plan, TakesTheBestCutThatIsLeftAtEachStep) {
  for (unsigned seed = 0; seed < kSeeds; seed += 3) {
    SCOPED_TRACE(seed);
    const Graph graph = random_graph(seed);
    const Analysis analysis(graph);
    const Result plan = plan_cuts(analysis, {}, 4);
    const Table& steps = plan.tables[0];
    Includes made;
    std::vector<IncludeId> order;
    for (std::size_t step = 0; step < steps.rows.size(); ++step) {
      std::int64_t best = 0;
      for (const IncludeId id : graph.includes()) {
        Includes more = made;
        more.insert(id);
        if (graph[graph[id].from].editable)
          best = std::max(best, saved_by(graph, more).bytes - saved_by(graph, made).bytes);
      }
      ASSERT_EQ(steps.at(step, "saved_bytes").number(), best);
      const std::string line = std::to_string(std::get<std::int64_t>(steps.at(step, "line").value));
      order.push_back(
          find_includes(graph, std::get<std::string>(steps.at(step, "from").value) + ':' + line)[0]);
      made.insert(order.back());
    }
    ASSERT_EQ(plan.summary["saved_bytes"].number(), saved_by(graph, made).bytes);
    std::ranges::reverse(order);
    const Table reversed = what_if(analysis, order).tables[0];
    for (std::size_t step = order.size(); step-- > 0;) {
      const Cost with = saved_by(graph, made);
      made.erase(order[step]);
      ASSERT_EQ(reversed.at(step, "saved_tokens").number(), (with - saved_by(graph, made)).tokens);
    }
  }
}

bool removes(const Graph& graph, const Includes& cuts, FileId header) {
  for (const UnitId unit : graph.units()) {
    if (opened(graph, unit, cuts).contains(header)) return false;
  }
  return true;
}

// Whether `count` more of the includes on offer, from `first` on, remove the header.
bool can_remove(const Graph& graph, FileId header, const std::vector<IncludeId>& offered, std::size_t first,
                std::size_t count, Includes& cuts) {
  if (count == 0) return removes(graph, cuts, header);
  for (std::size_t i = first; i < offered.size(); ++i) {
    cuts.insert(offered[i]);
    if (can_remove(graph, header, offered, i + 1, count - 1, cuts)) return true;
    cuts.erase(offered[i]);
  }
  return false;
}

TEST(Removal, IsTheSmallestSetThatTakesTheHeaderOutOfEveryUnit) {
  std::size_t joint = 0;
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Graph graph = random_graph(seed);
    const auto header = id_at<FileId>(seed % graph.files().size());
    if (graph[header].kind == FileKind::Source) continue;
    const std::optional<Removal> removal = smallest_removal(Analysis(graph), {}, header);
    ASSERT_TRUE(removal && removal->is_smallest);
    ASSERT_TRUE(removes(graph, {removal->cuts.begin(), removal->cuts.end()}, header));
    if (removal->cuts.empty() || removal->cuts.size() > 4) continue;
    std::vector<IncludeId> offered;
    for (const IncludeId id : graph.includes()) {
      if (graph[graph[id].from].editable && reach(graph, all_includes(graph), graph[id].to).contains(header))
        offered.push_back(id);
    }
    Includes cuts;
    ASSERT_FALSE(can_remove(graph, header, offered, 0, removal->cuts.size() - 1, cuts));
    joint += removal->cuts.size() > 1 ? 1 : 0;
  }
  EXPECT_GT(joint, 30);
}

TEST(Removal, IsNothingWhenARouteCannotBeEdited) {
  const Graph graph = graph_from("app.cpp -> app.h");
  EXPECT_FALSE(smallest_removal(Analysis(graph), {}, *graph.find("app.h")));
}

TEST(Why, GivesChainsThatTheirUnitsTakeAndThatAreShortest) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Graph graph = random_graph(seed);
    const auto target = id_at<FileId>(seed % graph.files().size());
    for (const UnitId unit : graph.units()) {
      const FileId source = graph[unit].source;
      const Includes taken = includes_of(graph, unit);
      std::map<FileId, std::size_t> ways{{source, 1}};
      std::size_t length = 0;
      for (; !ways.contains(target) && length < graph.files().size(); ++length) {
        for (const auto& [file, count] : std::exchange(ways, {})) {
          for (const IncludeId id : taken) {
            if (graph[id].from == file) ways[graph[id].to] += count;
          }
        }
      }
      const std::vector<Chain> chains = shortest_chains(graph, {}, target, source);
      ASSERT_EQ(chains.size(), source == target ? 0 : ways[target]);
      for (const Chain& chain : chains) {
        ASSERT_EQ(chain.includes.size(), length);
        ASSERT_THAT(chain.includes, testing::IsSubsetOf(taken));
      }
    }
  }
}

TEST(Why, CountsUnitsThatShareARouteTogether) {
  const Graph graph = graph_from("a.cpp -> hub.h\n b.cpp -> hub.h\n c.cpp -> x.h\n hub.h -> x.h");
  const std::vector<Chain> chains = shortest_chains(graph, {}, *graph.find("x.h"), {});
  ASSERT_EQ(chains.size(), 2);
  EXPECT_EQ(describe(graph, chains[0].includes), "a.cpp:1 -> hub.h:1 -> x.h");
  EXPECT_EQ(chains[0].units.size(), 2);
}

TEST(Pch, TakesOffOverlapAndItsOwnCost) {
  const Graph graph = graph_from(R"(
    a.cpp -> /map /set own.h
    b.cpp -> /map /set own.h
    c.cpp -> /map /rare
    /map -> /tree
    /set -> /tree
    /tree = 1000
    /map = 100
    /set = 10
    /rare = 500
    own.h = 200
  )");
  const Analysis analysis(graph);
  const std::vector<PchGroup> groups = choose_precompiled(analysis, {}, {});
  ASSERT_EQ(groups.size(), 1);
  ASSERT_EQ(groups[0].headers.size(), 2);
  EXPECT_EQ(graph.path(groups[0].headers[0].file), "/map");
  EXPECT_EQ(groups[0].saving.cost.bytes, 2 * 1100 + 10);
  EXPECT_EQ(choose_precompiled(analysis, {}, {"own.h"})[0].saving.cost.bytes, 2 * 1100 + 10 + 200);
}

}  // namespace
}  // namespace incgraph::test
