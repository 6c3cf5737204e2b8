#include "cli/manual/catalogue.hpp"

#include <fmt/format.h>

#include "cli/command.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph::cli {
namespace {

using Text = const std::string&;

class Recorder final : public Options {
 public:
  explicit Recorder(CommandEntry& entry) : entry_(entry) {}

  void describe(Text summary, const std::vector<std::string>& examples) override {
    entry_.summary = summary;
    entry_.examples = examples;
  }
  void group(Text title) override { group_ = title; }
  void argument(Text name, std::string&, Text help) override { add(name, "", help); }
  void arguments(Text name, std::vector<std::string>&, Text help) override { add(name + "...", "", help); }
  void flag(Text names, bool&, Text help) override { add(names, "", help); }
  void text(Text names, Text value, std::string&, Text help) override { add(names, value, help); }
  void number(Text names, std::optional<std::size_t>&, Text help) override { add(names, "N", help); }
  void choice(Text names, const std::vector<std::string>& choices, std::string&, Text help) override {
    add(names, fmt::format("{}", fmt::join(choices, "|")), help);
    entry_.options.back().choices = choices;
  }
  void list(Text names, Text value, std::vector<std::string>&, Text help) override {
    add(names, value, help);
  }
  void one_of(const std::vector<std::string>&, bool) override {}

 private:
  void add(Text names, Text value, Text help) {
    const auto parts = split(names, ',');
    entry_.options.push_back(
        {.names = {parts.begin(), parts.end()}, .value = value, .help = help, .group = group_});
  }

  CommandEntry& entry_;
  std::string group_;
};

}  // namespace

Catalogue make_catalogue() {
  Catalogue catalogue;
  for (const NamedCommand& named : all_commands()) {
    Recorder recorder(catalogue.emplace_back(CommandEntry{.name = named.name}));
    named.command->declare(recorder);
  }
  return catalogue;
}

}  // namespace incgraph::cli
