#include "libgraph/compiler/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/paths.hpp"
#include "libgraph/compiler/words.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/machine.hpp"

namespace incgraph::compiler {
namespace {

// A longer name comes before one that it ends with.
constexpr auto kDrivers = std::to_array<std::string_view>(
    {"clang-cl", "clang++", "clang", "g++", "gcc", "c++", "cc", "cl", "icx", "icpx"});
constexpr auto kLaunchers =
    std::to_array<std::string_view>({"ccache", "sccache", "distcc", "icecc", "buildcache", "env", "time"});

constexpr std::size_t kMaxResponseFiles = 1'000;
constexpr std::size_t kMaxResponseBytes = std::size_t{16} << 20;

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

bool is_assignment(std::string_view word) {
  const std::size_t equals = word.find('=');
  return equals != std::string_view::npos && equals > 0 && word.find_first_of("/-") > equals;
}

// The number of words that belong to a launcher at `at`, or 0 where the compiler's begin.
std::size_t take_launcher(Command& command, std::size_t at, bool& in_env) {
  const std::vector<std::string>& words = command.words;
  const std::string& word = words[at];
  const std::string_view next = at + 1 < words.size() ? std::string_view(words[at + 1]) : "";
  if (is_assignment(word)) {
    command.variables[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    return 1;
  }
  if (file_name(word) == "cmake" && next == "-E" && at + 2 < words.size() && words[at + 2] == "env") {
    in_env = true;
    return 3;
  }
  if (is_launcher(word)) {
    in_env = file_name(word) == "env";
    return 1;
  }
  if (!in_env || !word.starts_with('-')) return 0;
  if (word == "-i" || word == "-" || word == "--ignore-environment") {
    command.variables.clear();
    command.inherits_variables = false;
  }
  const bool is_separate = word == "-u" || word == "--unset" || word == "-C" || word == "--chdir";
  const std::size_t joined_at =
      word.starts_with("--") ? word.find('=') + 1 : std::min<std::size_t>(2, word.size());
  const std::string value = is_separate ? std::string(next) : word.substr(joined_at);
  if (word.starts_with("-u") || word.starts_with("--unset")) command.variables[value].reset();
  if (word.starts_with("-C") || word.starts_with("--chdir")) command.folder = joined(command.folder, value);
  return is_separate ? 2 : 1;
}

void strip_launchers(Command& command) {
  std::vector<std::string>& words = command.words;
  std::size_t at = 0;
  for (bool in_env = false; at < words.size();) {
    const std::size_t count = take_launcher(command, at, in_env);
    if (count == 0) break;
    at = std::min(at + count, words.size());
  }
  words.erase(words.begin(), words.begin() + at);
  if (words.empty()) throw Error({.cause = R"(has no "command" or "arguments")", .remedy = kRegenerate});
  if (at > 0 && words[0].starts_with('-')) words.insert(words.begin(), "cc");  // As distcc reads it.
}

// A nested file is relative to the working folder too, not to the file that names it.
void expand_response_files(Command& command) {
  const auto names_file = [](std::string_view word) { return word.starts_with('@'); };
  if (std::ranges::none_of(command.words, names_file)) return;
  std::vector<std::string> pending(command.words.rbegin(), command.words.rend() - 1);
  command.words.resize(1);
  for (std::size_t files = 0, bytes = 0; !pending.empty();) {
    const std::string word = pending.back();
    pending.pop_back();
    if (!names_file(word)) {
      command.words.push_back(word);
      continue;
    }
    const std::string path = joined(command.folder, word.substr(1));
    if (os::kind_of(path) != os::PathKind::File) {
      // CMake writes a unit's module map only while it builds. The map holds no flag that matters here.
      if (word.ends_with(".modmap")) continue;
      throw Error({.cause = fmt::format("needs the response file {}, which is not there", word.substr(1)),
                   .remedy = "run the build once so that it writes the file"});
    }
    const std::string text = os::read_file(path, kMaxResponseBytes);
    if (++files > kMaxResponseFiles || (bytes += text.size()) > kMaxResponseBytes) {
      throw Error({.cause = "has response files that go on past the limit of 1,000 files or 16 MiB",
                   .remedy = fmt::format("check whether {} names itself", word.substr(1))});
    }
    const auto words = split_words(without_bom(text),
                                   command.syntax == Syntax::Cl ? Quoting::Windows : Quoting::ResponseFile);
    pending.insert(pending.end(), words.rbegin(), words.rend());
  }
}

}  // namespace

std::optional<std::string> Command::variable(const char* name) const {
  if (const auto set = variables.find(name); set != variables.end()) return set->second;
  return inherits_variables ? os::environment_variable(name) : std::nullopt;
}

std::string_view driver_of(std::string_view program) {
  std::string_view name =
      without_suffix(without_suffix(without_suffix(file_name(program), ".exe"), "-posix"), "-win32");
  name = without_suffix(name.substr(0, name.find_last_not_of("0123456789.") + 1), "-");
  for (const std::string_view driver : kDrivers) {
    if (name == driver || (name.ends_with(driver) && without_suffix(name, driver).ends_with('-')))
      return driver;
  }
  return {};
}

bool is_launcher(std::string_view program) {
  return std::ranges::contains(kLaunchers, without_suffix(file_name(program), ".exe"));
}

Command command_of(const Entry& entry) {
  Command command{
      .words = entry.arguments.empty() ? split_words(entry.command, Quoting::Shell) : entry.arguments,
      .folder = entry.directory};
  strip_launchers(command);
  if (driver_of(command.words[0]).ends_with("cl") ||
      std::ranges::contains(command.words, std::string_view("--driver-mode=cl"))) {
    command.syntax = Syntax::Cl;
  }
  expand_response_files(command);
  return command;
}

}  // namespace incgraph::compiler
