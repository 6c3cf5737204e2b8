#include "analyzer/pass/components.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"

namespace incgraph::cli {
namespace {

class ComponentsCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("Coupling between folders",
                     {"components build/", "components build/ --depth 2 --only 'src/**'"});
    options.number("--depth", depth_,
                   "Folders from the root (default: so that none holds most of the files)");
  }

  Result answer(const Project&, const Analysis& analysis) override {
    return components(analysis, selection_, depth_);
  }

  std::optional<std::size_t> depth_;
};

}  // namespace

std::unique_ptr<Command> components_command() { return std::make_unique<ComponentsCommand>(); }

}  // namespace incgraph::cli
