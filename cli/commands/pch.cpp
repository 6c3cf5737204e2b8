#include "analyzer/render/pch.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/load/lookup.hpp"

namespace incgraph::cli {
namespace {

class PchCommand final : public Command {
  void declare(Options& options) override {
    options.describe("Which headers to precompile", {"pch build/", "pch build/ --group 1 -o pch.h",
                                                     "pch build/ --stable 'include/base/**' -o pch.cmake"});
    options.list("--stable", "PATTERN", stable_,
                 "Project headers that rarely change, and so may be chosen too");
    options.number("--group", group_,
                   "The group to write as a header (default: 1) or as CMake (default: all)");
    output_.declare(options, {"header", "cmake"});
    declare_filters(options, selection_);
    input_.declare(options);
  }

  Status run() override {
    const Project project = input_.load();
    output_.protect(project);
    const Analysis analysis(project.graph);
    const std::vector<PchGroup> groups = choose_precompiled(analysis, selection_, stable_);
    const AngledName names = [&](FileId file) { return angled_name(project.graph, file); };
    if (output_.format() == "header") {
      output_.write([&](Sink& out) { write_pch_header(out, analysis, chosen(groups), names); });
    } else if (output_.format() == "cmake") {
      const auto wanted = group_ ? std::span(&chosen(groups), 1) : std::span(groups);
      output_.write([&](Sink& out) { write_pch_cmake(out, analysis, wanted, names); });
    } else {
      output_.write_result(pch_result(analysis, groups), project.graph.facts());
    }
    return status_of(project);
  }

  const PchGroup& chosen(const std::vector<PchGroup>& groups) const {
    const std::size_t number = group_.value_or(1);
    if (number >= 1 && number <= groups.size()) return groups[number - 1];
    throw Error({.cause = "there is no group " + std::to_string(number) + ": the build has " +
                          count_of(groups.size(), "group") + " with headers worth precompiling",
                 .remedy = "`incgraph pch` without --format lists them"});
  }

  InputOptions input_;
  TableOptions output_;
  Selection selection_;
  std::vector<std::string> stable_;
  std::optional<std::size_t> group_;
};

}  // namespace

std::unique_ptr<Command> pch_command() { return std::make_unique<PchCommand>(); }

}  // namespace incgraph::cli
