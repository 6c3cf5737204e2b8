#include "analyzer/pass/heavy.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"

namespace incgraph::cli {
namespace {

class HeavyCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("Includes by what cutting them saves", {"heavy build/"});
  }

  Result answer(const Project&, const Analysis& analysis) override {
    return result_of(heavy_includes_table(analysis, selection_));
  }
};

}  // namespace

std::unique_ptr<Command> heavy_command() { return std::make_unique<HeavyCommand>(); }

}  // namespace incgraph::cli
