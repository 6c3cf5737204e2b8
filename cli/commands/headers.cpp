#include "analyzer/pass/coupling.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"
#include "libgraph/history/git.hpp"

namespace incgraph::cli {
namespace {

constexpr std::size_t kRecentCommits = 1000;

class HeadersCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("Every header, hubs first",
                     {"headers build/", "headers build/ --sort fan_in --external", "headers build/ --churn"});
    options.flag("--churn", by_churn_,
                 "Rank by changes in git times the share of the build that each redoes");
    options.number("--commits", commits_, "How far back --churn looks (default: 1000)");
  }

  Result answer(const Project& project, const Analysis& analysis) override {
    if (!by_churn_ && !commits_) return result_of(headers_table(analysis, selection_));
    const auto changes =
        history::count_changes(project.graph, project.root, commits_.value_or(kRecentCommits));
    return result_of(churn_table(analysis, selection_, changes));
  }

  bool by_churn_ = false;
  std::optional<std::size_t> commits_;
};

}  // namespace

std::unique_ptr<Command> headers_command() { return std::make_unique<HeadersCommand>(); }

}  // namespace incgraph::cli
