#include "cli/commands.hpp"
#include "cli/table_command.hpp"

namespace incgraph::cli {
namespace {

class CyclesCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("Each cycle, with an include to cut",
                     {"cycles build/", "cycles docs/html --format json"});
  }

  Result answer(const Project& project, const Analysis& analysis) override {
    const std::vector<Cycle> cycles = select_cycles(project.graph, analysis.cycles(), selection_);
    Result result = result_of(cycles_table(project.graph, cycles));
    result.summary.add({"cycles"}, count_cycles(project.graph, cycles));
    const Cell& count = result.summary["cycles"];
    if (count.is_known() && count.certainty != Certainty::Exact) {
      result.notes.emplace_back("Some includes are guessed or missing, so the true cycles may differ.");
    }
    return result;
  }
};

}  // namespace

std::unique_ptr<Command> cycles_command() { return std::make_unique<CyclesCommand>(); }

}  // namespace incgraph::cli
