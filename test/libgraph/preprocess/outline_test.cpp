#include "libgraph/preprocess/outline.hpp"

#include <gmock/gmock.h>

#include <random>
#include <thread>
#include <utility>

#include "libgraph/preprocess/state.hpp"

namespace incgraph::preprocess {
namespace {

using testing::ElementsAre;

std::uint64_t tokens_in(const Outline& outline) {
  std::uint64_t tokens = 0;
  for (const Directive& directive : outline.directives) tokens += directive.tokens;
  return tokens;
}

std::uint64_t tokens_in(std::string_view text) {
  Names names;
  return tokens_in(outline_of(text, kModernCpp, names));
}

std::string guard_of(std::string_view text) {
  Names names;
  const Slot guard = outline_of(text, kModernCpp, names).guard;
  return std::string(guard == Slot::None ? "" : names[guard]);
}

TEST(Outline, CountsEachTokenOnce) {
  EXPECT_EQ(tokens_in("a->b <<= c::d ... e"), 9);
  EXPECT_EQ(tokens_in("1.5e+3 .5 1'000 0x1p-2"), 4);
  EXPECT_EQ(tokens_in("L\"a b\" u8'c' R\"x()\")x\" /* d */ // e"), 3);
  EXPECT_EQ(tokens_in("sp\\\nlit +\\\n+"), 2);
  EXPECT_EQ(tokens_in("#include <a/b.h>\n"), 3);
}

// The skimmer works in blocks, so every kind of token has to meet every position in one.
TEST(Outline, SkimmingAgreesWithTheLexerOnRandomText) {
  constexpr auto kPieces = std::to_array<std::string_view>(
      {"a",  "name", "im",    "L",         "R",        "u8",   "1",
       "e",  ".",    "+",     "-",         "<",        ">",    "=",
       ":",  "%",    "&",     "*",         "/",        "(",    ")",
       ";",  " ",    "  ",    "\n",        "\n",       "\\\n", "\\",
       "\"", "'",    "\"s\"", "/* c\n */", "\xC3\xA9", "#",    "a_long_name_without_a_stop"});
  std::mt19937 random(1);
  Names names;
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int i = 0; i < 80; ++i) text += kPieces[random() % kPieces.size()];
    std::uint64_t tokens = 0;
    std::vector<std::uint32_t> expected_lines;
    Lexer lexer(text, kModernCpp);
    bool starts_line = true;
    for (auto lexeme = lexer.next_on_line(); lexeme.kind != TokenKind::End; lexeme = lexer.next_on_line()) {
      if (starts_line && is_hash(without_splices(lexeme.text))) {
        expected_lines.push_back(1 + std::count(std::as_const(text).data(), lexeme.text.data(), '\n'));
      }
      starts_line = lexeme.kind == TokenKind::Newline;
      tokens += starts_line ? 0 : 1;
    }
    const Outline outline = outline_of(text, kModernCpp, names);
    std::vector<std::uint32_t> lines;
    for (const Directive& directive : outline.directives) {
      if (directive.begin < directive.end) lines.push_back(directive.line);
    }
    ASSERT_EQ(tokens_in(outline), tokens) << text;
    ASSERT_EQ(lines, expected_lines) << text;
  }
}

TEST(Outline, AGuardEnclosesEverything) {
  EXPECT_EQ(guard_of("// a\n#ifndef G\n#define G\nint a;\n#endif // G\n"), "G");
  EXPECT_EQ(guard_of("#if !defined(G)\n#endif"), "G");
  EXPECT_EQ(guard_of("#if !defined G && 1\n#endif"), "");
  EXPECT_EQ(guard_of("int a;\n#ifndef G\n#endif\n"), "");
  EXPECT_EQ(guard_of("#ifndef G\n#endif\nint a;\n"), "");
  EXPECT_EQ(guard_of("#ifndef G\n#else\n#endif\n"), "");
  EXPECT_EQ(guard_of("#ifndef G\n#else\n"), "");
  EXPECT_EQ(guard_of("#ifndef G\n"), "");
}

TEST(Outline, HoldsForOtherDialectsUnlessTheTextTellsThemApart) {
  Names names;
  EXPECT_EQ(outline_of("char c = 'a';", kModernCpp, names).consulted, Dialect());
  EXPECT_EQ(outline_of("R\"(a)\" 1'0", {}, names).consulted,
            Dialect({Trait::RawStrings, Trait::DigitSeparators}));
}

TEST(Interner, ThreadsAgreeOnIdsWhileItGrows) {
  Names names;
  std::array<std::vector<TextId>, 4> ids;
  {
    std::vector<std::jthread> threads;
    for (auto& own : ids) {
      threads.emplace_back([&] {
        for (int i = 0; i < 10'000; ++i) own.push_back(names.text(std::to_string(i)));
      });
    }
  }
  EXPECT_THAT(ids, testing::Each(ids[0]));
  for (int i = 0; i < 10'000; ++i) ASSERT_EQ(names[ids[0][i]], std::to_string(i));
}

class Recording : public testing::Test {
 protected:
  Names names;
  const Slot a = names.slot("A");
  const Slot b = names.slot("B");
  State state{names, [](const Meaning& meaning) { return State::Derived{meaning.subject[0]}; }};
};

TEST_F(Recording, KeepsWhatCameFromOutsideAndWhatWasLastWritten) {
  state.write(a, 1);
  const std::size_t outer = state.open_recording();
  state.write(b, 2);
  const std::size_t inner = state.open_recording();
  state.read(a);
  state.read(b);
  state.write(b, 3);
  state.read(b);
  EXPECT_THAT(state.close_recording(inner).reads, ElementsAre(Cell{a, 1}, Cell{b, 2}));
  const State::Summary summary = state.close_recording(outer);
  EXPECT_THAT(summary.reads, ElementsAre(Cell{a, 1}));
  EXPECT_THAT(summary.writes, ElementsAre(Cell{b, 3}));
}

TEST_F(Recording, AMemoGivesOnlyTheResultWhoseReadsAllHold) {
  const Slot lookup = names.slot({Role::Lookup, {7}});
  Arena arena;
  Memo<int> memo;
  memo.add(std::array{Cell{a, 0}}, 10, arena);
  memo.add(std::array{Cell{a, 1}, Cell{b, 5}}, 20, arena);
  memo.add(std::array{Cell{a, 1}, Cell{b, 6}, Cell{lookup, 7}}, 30, arena);
  EXPECT_EQ(memo.find(state)->result, 10);
  state.write(a, 1);
  EXPECT_EQ(memo.find(state), nullptr);
  state.write(b, 6);
  EXPECT_EQ(memo.find(state)->result, 30);
  state.end_unit();
  EXPECT_EQ(memo.find(state)->result, 10);
}

}  // namespace
}  // namespace incgraph::preprocess
