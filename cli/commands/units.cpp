#include "analyzer/pass/coupling.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"

namespace incgraph::cli {
namespace {

class UnitsCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe(
        "Coupling of each translation unit",
        {"units build/", "units build/ --sort depth --only 'src/**'", "units build/ -o units.csv"});
  }

  Result answer(const Project&, const Analysis& analysis) override {
    return result_of(units_table(analysis, selection_));
  }
};

}  // namespace

std::unique_ptr<Command> units_command() { return std::make_unique<UnitsCommand>(); }

}  // namespace incgraph::cli
