#include "analyzer/pass/coupling.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"

namespace incgraph::cli {
namespace {

class HeadersCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("Every header, hubs first",
                     {"headers build/", "headers build/ --sort fan_in --external"});
  }

  Result answer(const Project&, const Analysis& analysis) override {
    return result_of(headers_table(analysis, selection_));
  }
};

}  // namespace

std::unique_ptr<Command> headers_command() { return std::make_unique<HeadersCommand>(); }

}  // namespace incgraph::cli
