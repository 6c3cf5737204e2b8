#include "analyzer/render/snapshot.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"

namespace incgraph::cli {
namespace {

class ExportCommand final : public Command {
  void declare(Options& options) override {
    options.describe("The whole graph", {"export build/ -o main.json"});
    output_.declare(options, {"json"});
    input_.declare(options);
  }

  Status run() override {
    const Project project = input_.load();
    output_.protect(project);
    const Analysis analysis(project.graph);
    output_.write([&](Sink& out) { write_snapshot(out, analysis); });
    return status_of(project);
  }

  InputOptions input_;
  Destination output_;
};

}  // namespace

std::unique_ptr<Command> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace incgraph::cli
