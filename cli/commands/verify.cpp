#include "libgraph/trial/verify.hpp"

#include "analyzer/pass/cells.hpp"
#include "analyzer/pass/heavy.hpp"
#include "analyzer/pass/verdicts.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/table_command.hpp"
#include "libgraph/load/lookup.hpp"
#include "libgraph/os/output.hpp"

namespace incgraph::cli {
namespace {

constexpr std::size_t kDefaultCount = 20;

class VerifyCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("Tries the heaviest removals with the real compiler",
                     {"verify build/", "verify debug/ release/ --top 5 --patch cuts.patch",
                      "verify build/ --try status.h:algorithm"});
    options.list("--try", "FROM:TO...", named_, "These includes, in place of the heaviest; or FROM:LINE");
    options.text("--patch", "FILE", patch_, "Write the changes that are safe together, for git apply");
    options.flag("--no-moves", no_moves_,
                 "Do not try moving a needed include down to the files that need it");
  }

  Result answer(const Project& project, const Analysis& analysis) override {
    trial::require_commands(project);
    const std::vector<IncludeId> candidates =
        named_.empty() ? heaviest_includes(analysis, selection_) : named(project.graph);
    // Opened first, so that a wrong path is told before the long wait.
    std::optional<os::Output> patch;
    refuse_to_overwrite(patch_, project);
    if (!patch_.empty()) patch.emplace(patch_);
    const Verification verification =
        trial::verify(project, candidates,
                      {.count = output_.top().value_or(named_.empty() ? kDefaultCount : candidates.size()),
                       .trusted_compilers = input_.trusted_compilers(),
                       .tries_moves = !no_moves_,
                       .joins = patch.has_value()});
    for (const Diagnostic& diagnostic : verification.diagnostics) tell(diagnostic);
    incomplete_ = !verification.diagnostics.empty();
    if (patch) {
      patch->write(verification.patch);
      patch->finish();
    }
    return verdicts_result(analysis, verification, patch_);
  }

  std::vector<IncludeId> named(const Graph& graph) const {
    std::vector<IncludeId> includes;
    for (const std::string& name : named_) includes = includes + find_includes(graph, name);
    for (const IncludeId include : includes) {
      if (trial::can_be_cut(graph, include)) continue;
      throw Error({.cause = incgraph::describe(graph, include) + " is not a line that you can edit",
                   .remedy = "name one in the project's root that is neither generated nor vendored"});
    }
    return includes;
  }

  std::vector<std::string> named_;
  std::string patch_;
  bool no_moves_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace incgraph::cli
