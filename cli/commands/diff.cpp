#include "analyzer/pass/diff.hpp"

#include "analyzer/page/page.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"

namespace incgraph::cli {
namespace {

class DiffCommand final : public Command {
  void declare(Options& options) override {
    options.describe("What changed between two inputs, and because of which include",
                     {"diff main.json build/", "diff main.json build/ --format markdown -o comment.md"});
    options.argument("OLD", old_, "An input of any kind, such as a snapshot");
    options.argument("NEW", new_, "Another; --root, --shard, -I and -D are for this one");
    output_.declare(options, {"html"});
    declare_filters(options, selection_);
    input_.declare(options, false);
  }

  Status run() override {
    if (output_.format() == "html") require_page();
    const Project after = input_.load({new_});
    const Project before = input_.load_other(old_);
    output_.protect(before);
    output_.protect(after);
    Result result = diff(Analysis(before.graph), Analysis(after.graph), selection_);
    if (output_.format() == "html") {
      output_.trim(result);
      output_.write([&](Sink& out) { write_diff_page(out, result); });
    } else {
      output_.write_result(std::move(result), after.graph.facts());
    }
    return std::max(status_of(before), status_of(after));
  }

  std::string old_;
  std::string new_;
  InputOptions input_;
  TableOptions output_;
  Selection selection_;
};

}  // namespace

std::unique_ptr<Command> diff_command() { return std::make_unique<DiffCommand>(); }

}  // namespace incgraph::cli
