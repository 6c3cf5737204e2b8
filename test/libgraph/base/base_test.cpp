#include <gmock/gmock.h>

#include <filesystem>

#include "libgraph/base/parallel.hpp"
#include "libgraph/base/pattern.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/output.hpp"
#include "libgraph/os/process.hpp"
#include "libgraph/os/scratch.hpp"

namespace incgraph {
namespace {

using testing::ElementsAre;

TEST(Pattern, MatchesNamesAnywhereAndPathsFromTheRoot) {
  EXPECT_TRUE(matches("*.h", "a/b/c.h"));
  EXPECT_TRUE(matches("tests", "src/tests/a.cpp"));
  EXPECT_TRUE(matches("src/", "src/a.cpp"));
  EXPECT_TRUE(matches("./src/**/a?.h", "src/a1.h"));
  EXPECT_TRUE(matches("**/boost/**", "/usr/include/boost/any.hpp"));
  EXPECT_FALSE(matches("src/*.h", "src/deep/a.h"));
  EXPECT_FALSE(matches("src/**", "lib/src/a.h"));
  EXPECT_FALSE(matches("usr/**", "/usr/a.h"));
  EXPECT_FALSE(matches("/**", "a.h"));
  EXPECT_FALSE(matches("*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

TEST(Text, EscapesOnlyTheBytesThatAreNotUtf8) {
  EXPECT_EQ(as_utf8("caf\xC3\xA9"), "caf\xC3\xA9");
  EXPECT_EQ(as_utf8("caf\xE9.\xC3\xA9\xFF"), "caf\\xE9.\xC3\xA9\\xFF");
}

TEST(Text, PlacesAndNumbers) {
  EXPECT_EQ(place_of("ab\ncd", 4), "line 2, column 2");
  EXPECT_EQ(with_commas(-123456), "-123,456");
  EXPECT_EQ(count_of(1000, "unit"), "1,000 units");
  const std::vector<std::string_view> names{"max_depth", "max_cycles"};
  EXPECT_THAT(nearest("max_cylces", names, 1), ElementsAre("max_cycles"));
}

TEST(ParallelFor, RethrowsTheFailureOfTheLowestIndex) {
  const auto body = [](std::size_t index, std::size_t) {
    if (index >= 40) throw Error({.cause = std::to_string(index)});
  };
  EXPECT_THAT([&] { parallel_for(1000, body); }, testing::ThrowsMessage<Error>(testing::StrEq("40")));
}

TEST(Files, AreListedOnceThoughLinksLoop) {
  const os::ScratchFolder scratch;
  std::filesystem::create_directory(scratch.path() + "/real");
  std::filesystem::create_directory_symlink("..", scratch.path() + "/real/up");
  std::filesystem::create_directory_symlink("real", scratch.path() + "/alias");
  os::write_file(scratch.path() + "/real/a.h", "");
  EXPECT_THAT(os::list_files(scratch.path()).files, ElementsAre(scratch.path() + "/real/a.h"));
  EXPECT_THROW(os::read_file("/dev/zero"), Error);
}

TEST(Output, LeavesTheOldFileUnlessFinished) {
  const os::ScratchFolder scratch;
  const std::string path = scratch.path() + "/result";
  os::write_file(path, "old");
  os::Output(path).write(std::string(1 << 20, 'x'));
  EXPECT_EQ(os::read_file(path), "old");
  EXPECT_THAT(os::list_files(scratch.path()).files, ElementsAre(path));
}

TEST(Process, GetsItsWordsAsTheyAreAndEndsAtItsTimeLimit) {
  const std::string word = "it's $(a) `b` \"c\"";
  const os::Outcome echoed = os::run(
      {.program = "/bin/sh", .arguments = {"sh", "-c", "printf %s " + shell_word(word) + "; exit 3"}});
  EXPECT_EQ(echoed.output, word);
  EXPECT_EQ(echoed.status, 3);
  EXPECT_TRUE(
      os::run({.program = "/bin/sleep", .arguments = {"sleep", "600"}, .time_limit = std::chrono::seconds(0)})
          .timed_out);
}

}  // namespace
}  // namespace incgraph
