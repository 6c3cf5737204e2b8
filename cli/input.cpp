#include "cli/input.hpp"

#include <fmt/core.h>

#include <charconv>

#include "cli/console.hpp"
#include "libgraph/base/parallel.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph::cli {
namespace {

constexpr std::size_t kMaxThreads = 256;

Shard parse_shard(const std::string& text) {
  const auto number = [](std::string_view digits) {
    std::uint32_t value = 0;
    const char* end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, value).ptr == end ? value : 0;
  };
  if (text.empty()) return {};
  const auto parts = split(text, '/');
  const Shard shard = parts.size() == 2 ? Shard{number(parts[0]), number(parts[1])} : Shard{0, 0};
  if (shard.number >= 1 && shard.number <= shard.count) return shard;
  throw Error({.cause = fmt::format(R"(--shard "{}" is not K/N with K from 1 to N)", text),
               .remedy = "write --shard 1/4 for the first of four"});
}

// Keys are limited to what a metrics label can be called.
std::pair<std::string, std::string> parse_label(const std::string& text) {
  constexpr std::string_view kKeyLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  const std::size_t end = text.find_first_not_of(kKeyLetters);
  if (end == std::string::npos || text[end] != '=' || kKeyLetters.find(text[0]) >= kKeyLetters.find('_')) {
    throw Error(
        {.cause = fmt::format(R"(--label "{}" is not KEY=VALUE)", text),
         .remedy = "start the key with a letter, and use only letters, digits and _, as in commit=4f2a91c"});
  }
  return {text.substr(0, end), as_utf8(text.substr(end + 1))};
}

Project load_and_tell(const std::vector<std::string>& inputs, const LoadOptions& options) {
  Project project = incgraph::load(inputs, options);
  for (const Diagnostic& diagnostic : project.diagnostics) tell(diagnostic);
  return project;
}

}  // namespace

void InputOptions::declare(Options& options, bool named) {
  options.group("Input");
  if (named) options.arguments("INPUT", inputs_, "Files or folders of one kind, known by their content");
  options.text("--root", "DIR", load_.root, "The project's top folder, which paths are relative to");
  options.text("--config", "FILE", load_.config, "In place of incgraph.toml in the root");
  options.list("--trust-compiler", "PATH", load_.trusted_compilers,
               "Allow running a compiler that is not on PATH");
  options.text("--shard", "K/N", shard_, "Scan only the Kth of N parts of a database");
  options.list("-I", "DIR", load_.include_folders, "A search folder, for a bare source tree");
  options.list("-D", "NAME[=VALUE]", load_.defines, "A macro, for a bare source tree");
  options.list("--time-trace", "PATH", load_.time_traces, "Clang's -ftime-trace files, or a folder of them");
  options.list("--label", "KEY=VALUE", labels_, "Put in snapshots and metrics, such as a commit or a date");
  options.number("-j,--jobs", threads_, "Threads to use (default: all processors)");
}

Project InputOptions::load(const std::vector<std::string>& inputs) const {
  set_thread_count(std::min(threads_.value_or(0), kMaxThreads));
  LoadOptions options = load_;
  options.shard = parse_shard(shard_);
  for (const std::string& text : labels_) {
    const auto [key, value] = parse_label(text);
    options.labels[key] = value;
  }
  return load_and_tell(inputs, options);
}

Project InputOptions::load_other(const std::string& input) const {
  return load_and_tell({input}, {.config = load_.config, .trusted_compilers = load_.trusted_compilers});
}

std::string InputOptions::for_shell() const {
  std::string text;
  for (const std::string& input : inputs_) text += (text.empty() ? "" : " ") + shell_word(input);
  if (inputs_.size() > 1 && text.size() > 200) text = "INPUT...";
  if (!load_.root.empty()) text += " --root " + shell_word(load_.root);
  for (const std::string& compiler : load_.trusted_compilers)
    text += " --trust-compiler " + shell_word(compiler);
  return text;
}

Status status_of(const Project& project) { return project.is_complete() ? Status::Done : Status::Incomplete; }

}  // namespace incgraph::cli
