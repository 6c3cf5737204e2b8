#include <gmock/gmock.h>

#include "libgraph/compiler/configuration.hpp"
#include "libgraph/compiler/flags.hpp"
#include "libgraph/compiler/layout.hpp"
#include "libgraph/compiler/words.hpp"

namespace incgraph::compiler {
namespace {

using testing::ElementsAre;

Command command(const std::string& line) { return command_of({.directory = "/b", .command = line}); }

Configuration configuration(const std::string& line, std::string_view source = "a.c") {
  return compilation_of(command(line), source).configuration;
}

// The words that hold an argument with this effect.
std::vector<std::string> words_with(Effect effect, const std::string& line) {
  const Command parsed = command(line);
  std::vector<std::string> words;
  for (const Argument& argument : arguments_of(parsed, "a.c")) {
    if (argument.effect != effect) continue;
    words.insert(words.end(), &parsed.words[argument.first], &parsed.words[argument.last] + 1);
  }
  return words;
}

TEST(Words, FollowEachKindOfQuoting) {
  EXPECT_THAT(split_words(R"(a\ b 'c\d' "e\"\f" '' $g)", Quoting::Shell),
              ElementsAre("a b", R"(c\d)", R"(e"\f)", "", "$g"));
  EXPECT_THAT(split_words("a \\\n b\\\nc", Quoting::Shell), ElementsAre("a", "bc"));
  EXPECT_THAT(split_words("'a\\'b'\r\n\"c d", Quoting::ResponseFile), ElementsAre("a'b", "c d"));
  EXPECT_THAT(split_words(R"(a\b "c d\\" e\"f it's)", Quoting::Windows),
              ElementsAre(R"(a\b)", R"(c d\)", "e\"f", "it's"));
  EXPECT_THROW(split_words("a 'b", Quoting::Shell), Error);
}

TEST(Command, LosesItsLaunchersAndKeepsTheirVariables) {
  const Command parsed = command("A=1 /usr/bin/env -i -C sub B=x/y ccache distcc gcc -DC=2 a.c");
  EXPECT_THAT(parsed.words, ElementsAre("gcc", "-DC=2", "a.c"));
  EXPECT_EQ(parsed.folder, "/b/sub");
  EXPECT_EQ(parsed.variable("B"), "x/y");
  EXPECT_EQ(parsed.variable("A"), std::nullopt);
  EXPECT_EQ(parsed.variable("PATH"), std::nullopt);
  EXPECT_EQ(command("cmake -E env --unset=PATH sccache cc a.c").variable("PATH"), std::nullopt);
  EXPECT_THAT(command("distcc -c a.c").words, ElementsAre("cc", "-c", "a.c"));
  EXPECT_THROW(command("env"), Error);
}

TEST(Command, KnowsADriverByItsName) {
  EXPECT_EQ(driver_of("/usr/bin/x86_64-linux-gnu-g++-12"), "g++");
  EXPECT_EQ(driver_of("arm-none-eabi-gcc-13.2.1"), "gcc");
  EXPECT_EQ(driver_of("x86_64-w64-mingw32-gcc-posix"), "gcc");
  EXPECT_EQ(driver_of("clang-cl-19"), "clang-cl");
  EXPECT_EQ(driver_of("clang++.exe"), "clang++");
  for (const char* other : {"sh", "gcc-ar", "clang-tidy", "nvcc", "yacc", "12", ""})
    EXPECT_EQ(driver_of(other), "");
}

TEST(Flags, TellWhatRunsProgramsAndWhatWritesFiles) {
  EXPECT_THAT(words_with(Effect::RunsProgram, "cc -fplugin=a -wrapper b -Xclang -load -Xclang c -march=d"),
              ElementsAre("-fplugin=a", "-wrapper", "b", "-Xclang", "-load", "-Xclang", "c"));
  EXPECT_THAT(words_with(Effect::Output, "cc -MF a -Wp,-MD,b -save-temps=obj -Xlinker -MD"),
              ElementsAre("-MF", "a", "-save-temps=obj", "-Wp,-MD,b"));
  EXPECT_THAT(words_with(Effect::Output, "clang-cl -MD /Fdb a.c"), ElementsAre("/Fdb"));
}

TEST(Configuration, EntriesThatDifferInWhatDoesNotMatterShareATarget) {
  EXPECT_EQ(configuration("cc -O3 -g -Wall -fPIC -O3 -DA a.c").target,
            configuration("cc -fPIC -O3 -Ia a.c").target);
  EXPECT_THAT(configuration("cc --sysroot sdk -target x -Xclang -fopenmp a.c -arch").target.flags,
              ElementsAre("--sysroot=/b/sdk", "-target", "x", "-Xclang", "-fopenmp"));
}

TEST(Configuration, APrecompiledHeaderIsReadOnceAsText) {
  EXPECT_THAT(
      configuration("clang -Xclang -include-pch -Xclang p.h.pch -Xclang -include -Xclang p.h a.c").forced,
      ElementsAre("p.h"));
  EXPECT_THAT(configuration("clang -include q.h -include-pch p.h.pch a.c").forced, ElementsAre("p.h", "q.h"));
  EXPECT_EQ(configuration("g++ -x c++-header p.hxx.cxx", "p.hxx.cxx").target.language, "c++");
}

TEST(Configuration, ClangClDoesNotTakeItsSourceForAFlag) {
  EXPECT_THAT(configuration("clang-cl /UA /Users/a.c", "/Users/a.c").macros, ElementsAre("-A"));
}

std::string root_of(const Build& build) { return Layout(std::span(&build, 1), "").root(); }

TEST(Layout, InstalledSourcesAndFoldersDoNotWidenTheRoot) {
  EXPECT_EQ(root_of({"/home/u/out",
                     {"/home/u/p/src/a.c", "/home/u/p/src/b.c", "/usr/src/t/t.c"},
                     {"/home/u/p/include", "/home/u/boost", "/usr/include/x"}}),
            "/home/u/p");
}

TEST(Layout, AnInSourceBuildHasNoBuildFolder) {
  const Build build{"/top/p", {"/top/p/src/a.c"}};
  const File file = Layout(std::span(&build, 1), "").file_at("/top/p/config.h");
  EXPECT_EQ(file.path, "config.h");
  EXPECT_TRUE(file.editable && !file.generated);
}

TEST(Layout, OnlyWholeFoldersAreTakenOutOfText) {
  const Build build{"/top/p/out", {"/top/p/a.c"}};
  EXPECT_EQ(Layout(std::span(&build, 1), "")
                .without_checkout("/top/p/a.c /top/p/out/b /top/pq /x/top/p/c D=/top/p"),
            "a.c <build>/b /top/pq /x/top/p/c D=.");
}

}  // namespace
}  // namespace incgraph::compiler
