#include "analyzer/pass/impact.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"
#include "libgraph/history/git.hpp"
#include "libgraph/load/lookup.hpp"

namespace incgraph::cli {
namespace {

class ImpactCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("The units that a change rebuilds",
                     {"impact build/ --changed status.h env.h", "impact build/ --since origin/main"});
    options.list("--changed", "FILE...", changed_, "The files that change");
    options.text("--since", "REV", since_, "Take the files that differ from this git revision");
    options.one_of({"--changed", "--since"}, true);
  }

  Result answer(const Project& project, const Analysis& analysis) override {
    history::Changes changes;
    if (changed_.empty()) changes = history::changes_since(project.graph, project.root, since_);
    for (const std::string& name : changed_) {
      if (const auto file = find_changed_file(project.graph, name)) {
        changes.files.push_back(*file);
      } else {
        changes.others.push_back(name);
      }
    }
    return impact(analysis, selection_, changes.files, changes.others);
  }

  std::vector<std::string> changed_;
  std::string since_;
};

}  // namespace

std::unique_ptr<Command> impact_command() { return std::make_unique<ImpactCommand>(); }

}  // namespace incgraph::cli
