#include "analyzer/pass/deps.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"

namespace incgraph::cli {
namespace {

class DepsCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("What each compile command opens, in the database's order",
                     {"deps build/ --format json"});
  }

  Result answer(const Project& project, const Analysis&) override {
    Result result = result_of(deps_table(project.graph, selection_));
    if (output_.format() == "table") result.notes.emplace_back("--format json or csv lists the files.");
    return result;
  }
};

}  // namespace

std::unique_ptr<Command> deps_command() { return std::make_unique<DepsCommand>(); }

}  // namespace incgraph::cli
