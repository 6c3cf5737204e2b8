#include <gmock/gmock.h>

#include "analyzer/render/snapshot.hpp"
#include "libgraph/load/config.hpp"
#include "libgraph/load/lookup.hpp"
#include "libgraph/snapshot/parse.hpp"
#include "test/support/graphs.hpp"

namespace incgraph::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

template <class... Parts>
auto fails_with(Parts... parts) {
  return testing::ThrowsMessage<Error>(AllOf(HasSubstr(parts)...));
}

std::string snapshot_of(const Graph& graph) {
  StringSink out;
  write_snapshot(out, Analysis(graph));
  return out.take();
}

Graph parsed(const std::string& text) {
  GraphBuilder builder;
  snapshot::parse(text, "s.json", builder);
  return std::move(builder).build();
}

TEST(Snapshot, LoadsAgainToTheSameBytes) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const std::string text = snapshot_of(random_graph(seed));
    ASSERT_EQ(snapshot_of(parsed(text)), text) << seed;
  }
}

TEST(Snapshot, NamesThePlaceOfAFault) {
  const std::string start = R"({"schema_version": 1, "files": [{"id": 0, "path": "a"}], )";
  EXPECT_THAT([&] { parsed(start + R"("includes": [{"from": 0, "to": 7}]})"); },
              fails_with("s.json", "includes[0].to", "out of range"));
  EXPECT_THAT([&] { parsed(start + R"("includes": [], "units": [{"file": "a"}]})"); },
              fails_with("units[0].file", "number"));
  EXPECT_THAT([&] { parsed(start + "\n\"includes\": [}"); }, fails_with("line 2", "not valid JSON"));
  EXPECT_THAT([&] { parsed(R"({"schema_version": 2})"); }, fails_with("format 2", "upgrade"));
  EXPECT_THAT([&] { parsed(R"({"name": "package"})"); }, fails_with("no snapshot", "incgraph export"));
}

TEST(Builder, LetsTheTopFilesStandInWhereThereIsNoSource) {
  const Graph graph = graph_from("top.h -> low.h\n x.h -> y.h\n y.h -> x.h low.h");
  ASSERT_EQ(graph.units().size(), 2);
  EXPECT_EQ(graph.path(id_at<UnitId>(0)), "top.h");
  EXPECT_EQ(graph.path(id_at<UnitId>(1)), "x.h");
}

TEST(Config, NamesTheNearestKeyAndThePlace) {
  EXPECT_THAT([] { parse_config("\nmax_cylces = 0", "r.toml"); },
              fails_with("r.toml: line 2", R"(nearest is "max_cycles")"));
  EXPECT_THAT([] { parse_config("max_depth = \"9\"", "r.toml"); }, fails_with("line 1", "not a number"));
  EXPECT_THAT([] { parse_config("[[layer]]\nfrom = \"a\"", "r.toml"); },
              fails_with("line 1", "may_not_reach"));
  EXPECT_THAT([] { parse_config("trust_compiler = \"./cc\"", "r.toml"); },
              fails_with("unknown key", "trust_compiler"));
  EXPECT_THAT([] { parse_config("max_depth =", "r.toml"); }, fails_with("line 1", "not valid TOML"));
}

TEST(Lookup, TakesAUniqueEndingAndOtherwiseHelps) {
  const Graph graph = graph_from("app.cpp -> net/util.h ui/util.h ui/myutil.h\n ui/myutil.h -> ui/util.h");
  EXPECT_EQ(graph.path(find_file(graph, "net/util.h")), "net/util.h");
  EXPECT_EQ(graph.path(find_file(graph, "myutil.h")), "ui/myutil.h");
  EXPECT_THAT([&] { find_file(graph, "util.h"); }, fails_with("fits 2 files", "net/util.h", "ui/util.h"));
  EXPECT_THAT([&] { find_file(graph, "myutl.h"); }, fails_with("nearest", "ui/myutil.h"));
  EXPECT_EQ(find_includes(graph, "app.cpp:2"), find_includes(graph, "app.cpp:ui/util.h"));
  EXPECT_EQ(find_includes(graph, "myutil.h:util.h").size(), 1);
  EXPECT_THAT([&] { find_includes(graph, "app.cpp:9"); }, fails_with("has no include", "net/util.h"));
}

}  // namespace
}  // namespace incgraph::test
