#include "analyzer/pass/report.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"

namespace incgraph::cli {
namespace {

class ReportCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("One screen: what to cut first, totals, hubs and cycles (the default)",
                     {"build/", "docs/html", "report build/ --format openmetrics -o incgraph.prom"});
  }

  Result answer(const Project&, const Analysis& analysis) override {
    const auto rows =
        output_.format() == "openmetrics" ? output_.top().value_or(kRowsForMetrics) : output_.top();
    return report(analysis, selection_, rows, input_.for_shell());
  }
};

}  // namespace

std::unique_ptr<Command> report_command() { return std::make_unique<ReportCommand>(); }

}  // namespace incgraph::cli
