#include "libgraph/compiler/probe.hpp"

#include <fmt/format.h>

#include <charconv>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/os/process.hpp"
#include "libgraph/os/scratch.hpp"

namespace incgraph::compiler {
namespace {

using preprocess::kBuiltins;
using preprocess::Trait;

constexpr std::chrono::seconds kTimeLimit{30};

// A trait is tried out rather than derived from a version. Its test prints the word if the trait holds, or,
// where that is easier, unless it holds.
struct TraitTest {
  Trait trait;
  std::string_view text;
  bool prints_if_it_holds = true;
};

constexpr auto kTraitTests = std::to_array<TraitTest>({
    {Trait::RawStrings, "R\"(\" WORD \")\"", false},
    {Trait::DigitSeparators, "0'0 WORD 0'0"},
    {Trait::Trigraphs, "/* *?\?/\n/ WORD /* */"},
    {Trait::Elifdef, "#if 0\n#elifdef WORD\nWORD\n#endif"},
    {Trait::TrueIsOne, "#if true\nWORD\n#endif"},
    {Trait::WordOperators, "#ifdef __cplusplus\nWORD\n#endif"},
    {Trait::UnsignedChar, "#if '\\377' > 0\nWORD\n#endif"},
    {Trait::UnsignedWideChar, "#if L'\\0' - 1 > 0\nWORD\n#endif"},
    {Trait::DropsLoneComma,
     "#define THIRD(a, b, c, ...) c\n#define LONE(...) THIRD(a, ## __VA_ARGS__, b, WORD, d, e)\nLONE()"},
    {Trait::Modules, "#if __cplusplus > 201703 || defined __cpp_modules\nWORD\n#endif"},
    {Trait::Clang, "#ifdef __clang__\nWORD\n#endif"},
    {Trait::MicrosoftSearch, "#if defined _MSC_VER && !defined __GNUC__\nWORD\n#endif"},
});

std::string script_of(std::span<const std::string> questions) {
  std::string script;
  const auto out = std::back_inserter(script);
  for (std::size_t i = 0; i < kTraitTests.size(); ++i) {
    fmt::format_to(out, "#undef WORD\n#define WORD probed_trait {}\n{}\n", i, kTraitTests[i].text);
  }
  for (std::size_t i = 0; i < kBuiltins.size(); ++i) {
    fmt::format_to(out, "#ifdef {}\nprobed_builtin {}\n#endif\n", kBuiltins[i].name, i);
  }
  script += "#undef WORD\n#undef THIRD\n#undef LONE\n";
  const auto asker_of = [&](std::size_t i) {
    return std::string_view(questions[i]).substr(0, questions[i].find('('));
  };
  for (std::size_t i = 0; i < questions.size(); ++i) {
    if (i == 0 || asker_of(i) != asker_of(i - 1)) fmt::format_to(out, "#ifdef {}\n", asker_of(i));
    fmt::format_to(out, "probed_answer {} {} ;\n", i, questions[i]);
    if (i + 1 == questions.size() || asker_of(i) != asker_of(i + 1)) script += "#endif\n";
  }
  return script + "probed_end 0\n";
}

os::Outcome run(const std::string& program, const Target& target, std::string script) {
  const os::ScratchFolder empty;
  os::Invocation invocation{
      .program = program,
      .arguments = {program},
      .environment = os::inherited({"PATH", "LD_LIBRARY_PATH", "DEVELOPER_DIR", "HOME"}),
      .folder = empty.path(),
      .input = std::move(script),
      .time_limit = kTimeLimit};
  using Words = std::initializer_list<std::string>;
  invocation.environment.append_range(Words{"LC_ALL=C", "CCACHE_DISABLE=1"});
  invocation.environment.append_range(target.variables);
  std::vector<std::string>& words = invocation.arguments;
  if (target.syntax == Syntax::Cl) {
    words.append_range(
        Words{"--driver-mode=cl", "/E", "-Xclang", "-dD", target.language == "c" ? "/TC" : "/TP"});
  } else {
    words.append_range(Words{"-E", "-dD", "-x", target.language});
  }
  words.append_range(target.flags);
  words.append_range(Words{"-w", "-v", "-"});
  return os::run(invocation);
}

// False when the list is not there.
bool read_search_list(std::string_view errors, Probe& result) {
  constexpr std::string_view kFrameworks = " (framework directory)";
  const std::size_t start = errors.find("#include <...> search starts here:");
  const std::size_t end = errors.find("End of search list.", start);
  if (end == std::string_view::npos) return errors.contains("End of search list.");
  for (std::string_view line : split(errors.substr(start, end - start), '\n')) {
    const bool holds_frameworks = line.ends_with(kFrameworks);
    line = trimmed(line.substr(0, line.size() - (holds_frameworks ? kFrameworks.size() : 0)));
    if (line.starts_with('/'))
      result.search.push_back({std::string(line), preprocess::Chain::System, holds_frameworks});
  }
  return true;
}

// Takes the compiler's own macros and includes, and returns the words of the script's output.
std::vector<std::string_view> read_output(std::string_view output, Probe& result) {
  std::vector<std::string_view> words;
  std::string_view file;
  for (const std::string_view line : split(output, '\n')) {
    const bool is_predefined = file.starts_with('<') && file != "<stdin>";
    if (line.starts_with("#define ")) {
      if (is_predefined) result.macros.push_back('+' + std::string(line.substr(8)));
    } else if (line.starts_with("#undef ")) {
      if (is_predefined) result.macros.push_back('-' + std::string(line.substr(7)));
    } else if (const std::size_t quote = line.find('"'); line.starts_with('#') && quote < line.rfind('"')) {
      file = line.substr(quote + 1, line.rfind('"') - quote - 1);
      if (is_predefined && !file.starts_with('<')) result.implicit_includes.emplace_back(file_name(file));
    } else {
      for (const std::string_view word : split(line, ' ')) words.push_back(word);
    }
  }
  return words;
}

std::uint32_t number_in(std::string_view word) {
  std::uint32_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return number;
}

// False when the output ends early.
bool read_findings(std::span<const std::string_view> words, Probe& result) {
  std::array<bool, kTraitTests.size()> printed{};
  bool is_whole = false;
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::uint32_t index = number_in(words[at + 1]);
    if (words[at] == "probed_trait" && index < printed.size()) printed[index] = true;
    if (words[at] == "probed_builtin" && index < kBuiltins.size())
      result.builtins.push_back(kBuiltins[index]);
    if (words[at] == "probed_answer" && index < result.answers.size() && at + 2 < words.size()) {
      result.answers[index] = number_in(words[at + 2]);
    }
    is_whole |= words[at] == "probed_end";
  }
  for (std::size_t i = 0; i < printed.size(); ++i) {
    if (printed[i] == kTraitTests[i].prints_if_it_holds) result.dialect.add(kTraitTests[i].trait);
  }
  return is_whole;
}

std::string complaint_of(const os::Outcome& outcome) {
  if (outcome.timed_out) return fmt::format("it took more than {} seconds", kTimeLimit.count());
  for (const std::string_view line : split(outcome.errors, '\n')) {
    if (const std::size_t at = line.find("error: "); at != std::string_view::npos)
      return std::string(line.substr(at + 7));
  }
  return "it does not answer as GCC and Clang do";
}

}  // namespace

Probe probe(const std::string& program, const Target& target, std::span<const std::string> questions) {
  // The status says little: the compiler rightly complains of a question that its language does not allow.
  const os::Outcome outcome = run(program, target, script_of(questions));
  Probe result{.answers = std::vector<std::uint32_t>(questions.size())};
  if (!read_search_list(outcome.errors, result) ||
      !read_findings(read_output(outcome.output, result), result)) {
    throw Error({.file = program,
                 .cause = fmt::format("this compiler could not be asked for its macros and folders: {}",
                                      complaint_of(outcome)),
                 .remedy = fmt::format(
                     "check that it takes the flags `{}`, or give a build log made with -H or /showIncludes",
                     trimmed(fmt::format("-E {}", fmt::join(target.flags, " "))))});
  }
  return result;
}

}  // namespace incgraph::compiler
