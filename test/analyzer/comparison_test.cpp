#include <gmock/gmock.h>

#include "analyzer/check/check.hpp"
#include "analyzer/pass/cells.hpp"
#include "analyzer/pass/components.hpp"
#include "analyzer/pass/diff.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/load/config.hpp"
#include "test/analyzer/brute_force.hpp"
#include "test/support/graphs.hpp"

namespace incgraph::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> lines_of(const Table& table, const std::vector<std::string_view>& keys) {
  std::vector<std::string> lines(table.rows.size());
  for (std::size_t row = 0; row < lines.size(); ++row) {
    for (const std::string_view key : keys)
      lines[row] += (lines[row].empty() ? "" : " | ") + display(table.at(row, key));
  }
  return lines;
}

Result diff_of(std::string_view before, std::string_view after) {
  const Graph old = graph_from(before);
  const Graph now = graph_from(after);
  return diff(Analysis(old), Analysis(now), {});
}

TEST(Diff, ChargesGrowthToTheAddedIncludesAndSplitsWhatTheyShare) {
  const Result result = diff_of("a.cpp -> x.h y.h\n b.cpp -> x.h\n x.h = 1",
                                "a.cpp -> x.h y.h\n b.cpp -> x.h\n x.h -> big.h\n y.h -> big.h\n big.h -> "
                                "deep.h\n big.h = 100\n deep.h = 1000\n y.h = 11");
  EXPECT_THAT(lines_of(result.tables[0], {"cause", "where", "bytes_change"}),
              ElementsAre("added include | x.h:1 -> big.h | 1,650", "added include | y.h:1 -> big.h | 550",
                          "changed file | y.h | 10"));
  EXPECT_EQ(result.summary["bytes_change"].number(), 2210);
}

TEST(Diff, CausesAddUpToTheWholeChange) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Graph old = random_graph(seed);
    const Graph now = random_graph(seed + 1);
    const Analysis before(old);
    const Analysis after(now);
    const Table causes = diff(before, after, {}).tables[0];
    double sum = 0;
    for (std::size_t row = 0; row < causes.rows.size(); ++row)
      sum += *causes.at(row, "bytes_change").number();
    const Cost change = after.costs().total().cost - before.costs().total().cost;
    ASSERT_NEAR(sum, change.bytes, 0.5 * causes.rows.size());  // Each row is rounded.
    ASSERT_THAT(diff(after, after, {}).tables[0].rows, IsEmpty());
  }
}

TEST(Diff, DoesNotShowAChangedGuessAsAChangeInTheCode) {
  const Result result =
      diff_of("a.cpp -> x.h y.h\n x.h ~> z.h\n y.h ~> w.h", "a.cpp -> x.h y.h\n y.h ~> z.h\n x.h -> w.h");
  for (std::size_t table = 0; table < 5; ++table) EXPECT_THAT(result.tables[table].rows, IsEmpty()) << table;
}

std::vector<std::string> findings_of(std::string_view rules, std::string_view project,
                                     std::string_view baseline = {}) {
  const Graph graph = graph_from(project);
  const Graph old = graph_from(baseline);
  const Analysis before(old);
  std::vector<std::string> found;
  for (const Finding& finding :
       check(Analysis(graph), {}, parse_config(rules, "rules").rules, baseline.empty() ? nullptr : &before)) {
    found.push_back(std::string(name_of(finding.ruling)) +
                    (finding.chain.empty() ? "" : " " + describe(graph, finding.chain)));
  }
  return found;
}

constexpr const char* kLayer = R"(layer = [{from = "core/**", may_not_reach = "ui/**"}])";

TEST(Check, FindsALayerBrokenThroughAnotherFolder) {
  constexpr const char* kProject = "core/a.cpp -> core/a.h\n core/a.h -> util/u.h\n util/u.h -> ui/w.h";
  EXPECT_THAT(findings_of(kLayer, kProject), ElementsAre("failed core/a.h:1 -> util/u.h:1 -> ui/w.h"));
  EXPECT_THAT(findings_of(R"(layer = [{from = "core/**", may_not_include = "ui/**"}])", kProject), IsEmpty());
  EXPECT_THAT(findings_of(kLayer, kProject, kProject), ElementsAre("forgiven"));
  EXPECT_THAT(findings_of(kLayer, std::string(kProject) + " ui/more.h", kProject),
              ElementsAre("failed core/a.h:1 -> util/u.h:2 -> ui/more.h"));
}

TEST(Check, LayersEqualBruteForceOnEachUnitsOwnEdges) {
  const Rules rules = parse_config(R"(layer = [{from = "d0/**", may_not_reach = "d1/**"}])", "rules").rules;
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const Graph graph = random_graph(seed);
    bool is_broken = false;
    for (const UnitId unit : graph.units()) {
      for (const FileId file : opened(graph, unit)) {
        for (const FileId below : reach(graph, includes_of(graph, unit), file)) {
          is_broken |= graph.path(file).starts_with("d0/") && graph.path(below).starts_with("d1/");
        }
      }
    }
    // A random graph also has includes that no unit takes, which no reader of a build gives.
    const Analysis analysis(graph);
    const auto fails_in_a_unit = [&](const Finding& finding) {
      return finding.ruling == Ruling::Failed && analysis.units_taking(finding.chain[0]).number() > 0;
    };
    ASSERT_EQ(std::ranges::any_of(check(analysis, {}, rules, nullptr), fails_in_a_unit), is_broken) << seed;
  }
}

TEST(Check, LeavesUndecidedWhatRestsOnAGuessOrMatchesNothing) {
  EXPECT_THAT(findings_of(kLayer, "core/a.cpp ~> ui/w.h"),
              ElementsAre("undecided core/a.cpp:1 ~> ui/w.h", "undecided"));
  EXPECT_THAT(findings_of(kLayer, "core/a.cpp -> core/a.h"), ElementsAre("undecided"));
  EXPECT_THAT(findings_of("max_bytes = 10", "a.cpp -> a.h"), ElementsAre("undecided"));
  EXPECT_THAT(findings_of("max_depth = 10", "a.cpp ~> a.h"), ElementsAre("undecided"));
  EXPECT_THAT(findings_of("max_growth_percent = 1", "a.cpp -> a.h"), ElementsAre("undecided"));
}

TEST(Check, ShowsTheChainBehindEachBudget) {
  constexpr const char* kProject = "a.cpp -> x.h y.h\n y.h -> z.h\n z.h -> y.h w.h\n x.h = 500";
  EXPECT_THAT(findings_of("max_depth = 1", kProject), ElementsAre("failed a.cpp:2 -> y.h:1 -> z.h:2 -> w.h"));
  EXPECT_THAT(findings_of("max_bytes = 100", kProject), ElementsAre("failed a.cpp:1 -> x.h"));
  EXPECT_THAT(findings_of("max_bytes = 100", "a.cpp -> x.h\n x.h -> /big\n /big -> /core\n /core = 500"),
              ElementsAre("failed a.cpp:1 -> x.h:1 -> /big"));
  EXPECT_THAT(findings_of("max_fan_in = 1", kProject), ElementsAre("failed z.h:1 -> y.h"));
  EXPECT_THAT(findings_of("max_cycles = 0", kProject), ElementsAre("failed y.h:1 -> z.h:1 -> y.h"));
  EXPECT_THAT(findings_of("max_depth = 2\nmax_headers = 4\nmax_cycles = 1", kProject), IsEmpty());
}

TEST(Check, ABaselineForgivesOnlyWhatIsNoWorse) {
  constexpr const char* kOld = "a.cpp -> x.h y.h\n x.h -> y.h\n y.h -> x.h";
  constexpr const char* kWorse = "a.cpp -> x.h y.h\n x.h -> y.h\n y.h -> x.h z.h\n z.h -> x.h";
  EXPECT_THAT(findings_of("max_headers = 1\nmax_cycles = 0", kOld, kOld),
              ElementsAre("forgiven", "forgiven"));
  EXPECT_THAT(findings_of("max_headers = 1\nmax_cycles = 0", kWorse, kOld),
              ElementsAre("failed y.h:2 -> z.h:1 -> x.h:1 -> y.h", "failed a.cpp:2 -> y.h:2 -> z.h"));
  EXPECT_THAT(findings_of("max_growth_percent = 34", kWorse, kOld), IsEmpty());
  EXPECT_EQ(findings_of("max_growth_percent = 33", kWorse, kOld).size(), 1);
}

TEST(Components, GiveLevelsInstabilityAndTheLightSideOfACycle) {
  const Graph graph = graph_from(R"(
    app/main.cpp -> ui/a.h core/a.h
    ui/a.h -> core/a.h core/b.h base/a.h
    core/b.h -> ui/b.h
  )");
  const Result result = components(Analysis(graph), {}, 1);
  EXPECT_THAT(lines_of(result.tables[0], {"path", "level", "includes_in", "includes_out", "in_cycle"}),
              ElementsAre("app | 2 | 0 | 2 | no", "core | 1 | 3 | 1 | yes", "ui | 1 | 2 | 3 | yes",
                          "base | 0 | 1 | 0 | no"));
  EXPECT_EQ(result.tables[0].at(1, "instability").number(), 0.25);
  EXPECT_THAT(lines_of(result.tables[2], {"include"}), ElementsAre("core/b.h:1 -> ui/b.h"));
}

}  // namespace
}  // namespace incgraph::test
