#include "analyzer/pass/why.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"
#include "libgraph/load/lookup.hpp"

namespace incgraph::cli {
namespace {

class WhyCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("The shortest chains that bring a file in",
                     {"why build/ --to algorithm", "why build/ --to env.h --from db_impl.cc"});
    options.text("--to", "FILE", to_, "The file: its path, or any unique ending of that");
    options.text("--from", "FILE", from_, "Where the chains start (default: each unit's source)");
    options.one_of({"--to"}, true);
  }

  Result answer(const Project& project, const Analysis& analysis) override {
    const FileId to = find_file(project.graph, to_);
    return why(analysis, selection_, to,
               from_.empty() ? std::nullopt : std::optional(find_file(project.graph, from_)));
  }

  std::string to_;
  std::string from_;
};

}  // namespace

std::unique_ptr<Command> why_command() { return std::make_unique<WhyCommand>(); }

}  // namespace incgraph::cli
