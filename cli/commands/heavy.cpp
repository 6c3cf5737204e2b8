#include "analyzer/pass/heavy.hpp"
#include "analyzer/pass/removal.hpp"
#include "cli/commands.hpp"
#include "cli/table_command.hpp"
#include "libgraph/load/lookup.hpp"

namespace incgraph::cli {
namespace {

constexpr std::size_t kSetsByDefault = 10;

class HeavyCommand final : public TableCommand {
  void describe(Options& options) override {
    options.describe("Includes by what cutting them saves",
                     {"heavy build/", "heavy build/ --by header", "heavy build/ --plan 5",
                      "heavy build/ --remove regex", "heavy build/ --without status.h:algorithm env.h:17"});
    options.choice("--by", {"include", "header", "set"}, by_,
                   "Price each include, each header, or the sets of includes that remove heavy headers");
    options.number("--plan", plan_, "N cuts in order, each priced after those before it");
    options.list("--without", "FROM:TO...", without_,
                 "What these cuts save together; TO may be a line number");
    options.text("--remove", "FILE", remove_, "The smallest set of includes that takes this header out");
    options.flag("--redundant", redundant_,
                 "Also includes that save nothing, as another route brings the file");
    options.flag("--kept", selection_.kept, "Also a source's own header, and includes marked to be kept");
    options.one_of({"--by", "--plan", "--without", "--remove"});
  }

  Result answer(const Project& project, const Analysis& analysis) override {
    if (plan_) return plan_cuts(analysis, selection_, *plan_);
    if (!remove_.empty()) return removal_of(analysis, selection_, find_file(project.graph, remove_));
    if (!without_.empty()) {
      std::vector<IncludeId> cuts;
      for (const std::string& name : without_) cuts = std::move(cuts) + find_includes(project.graph, name);
      return what_if(analysis, cuts);
    }
    if (by_ == "header") return result_of(heavy_headers_table(analysis, selection_));
    if (by_ != "set") return result_of(heavy_includes_table(analysis, selection_, redundant_));
    Result result = result_of(removals_table(analysis, selection_, output_.top().value_or(kSetsByDefault)));
    result.next_command = "incgraph heavy " + input_.for_shell() + " --remove FILE";
    return result;
  }

  std::string by_;
  std::optional<std::size_t> plan_;
  std::vector<std::string> without_;
  std::string remove_;
  bool redundant_ = false;
};

}  // namespace

std::unique_ptr<Command> heavy_command() { return std::make_unique<HeavyCommand>(); }

}  // namespace incgraph::cli
