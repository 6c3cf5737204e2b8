#include "analyzer/check/check.hpp"
#include "analyzer/check/budgets.hpp"
#include "analyzer/render/sarif.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "libgraph/load/config.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::cli {
namespace {

class CheckCommand final : public Command {
  void declare(Options& options) override {
    options.describe("Whether the budgets and layers in a TOML file hold",
                     {"check build/ --init -o incgraph.toml", "check build/",
                      "check build/ --rules rules.toml --baseline main.json -o findings.sarif"});
    options.text("--rules", "FILE", rules_, "In place of incgraph.toml in the root");
    options.text("--baseline", "SNAPSHOT", baseline_, "Fail only on what is new or worse since this");
    options.flag("--init", init_, "Write rules that the project passes today");
    output_.declare(options, {"sarif"});
    declare_path_filters(options, selection_);
    input_.declare(options);
  }

  Status run() override {
    if (init_) return write_starter_rules();
    // Before the scan, so that a slip in the file is reported at once.
    const auto given = rules_.empty() ? std::nullopt : std::optional(read_config(rules_));
    Project project = input_.load();
    const Rules rules = rules_of(project, given);
    const std::optional<Project> baseline =
        baseline_.empty() ? std::nullopt : std::optional(input_.load_other(baseline_));
    output_.protect(project);
    std::optional<Analysis> before;
    if (baseline) {
      output_.protect(*baseline);
      before.emplace(baseline->graph);
    }
    const auto findings = check(Analysis(project.graph), selection_, rules, before ? &*before : nullptr);
    if (output_.format() == "sarif") {
      output_.write([&](Sink& out) { write_sarif(out, project.graph, rules, findings); });
    } else {
      output_.write_result(check_result(project.graph, rules, findings), project.graph.facts());
    }
    const Ruling worst = findings.empty() ? Ruling::Forgiven : findings[0].ruling;
    if (worst == Ruling::Failed) return Status::RuleFailed;
    return worst == Ruling::Undecided ? Status::Incomplete : status_of(project);
  }

  Rules rules_of(Project& project, const std::optional<Config>& given) {
    Rules rules = project.rules.value_or(Rules());
    if (given) {
      rules = given->rules;
      if (selection_.only.empty()) selection_.only = given->only;
      selection_.exclude = selection_.exclude + given->exclude;
      project.files_read.push_back(rules_);
    }
    if (rules.budgets.empty() && rules.layers.empty()) {
      throw Error(
          {.file = rules.file,
           .cause = "there are no rules to check",
           .remedy =
               "name a file with --rules, or start one with `incgraph check INPUT --init -o incgraph.toml`"});
    }
    if (!project.root.empty() && rules.file.starts_with(project.root + '/'))
      rules.file.erase(0, project.root.size() + 1);
    return rules;
  }

  Status write_starter_rules() {
    const std::string path = output_.path().empty() ? rules_ : output_.path();
    if (os::kind_of(path) == os::PathKind::File) {
      throw Error({.file = path,
                   .cause = "exists, and may hold rules of your own",
                   .remedy = "remove it, or write to another file"});
    }
    const Project project = input_.load();
    os::write_file(path, starter_rules(Analysis(project.graph), selection_));
    return status_of(project);
  }

  std::string rules_;
  std::string baseline_;
  bool init_ = false;
  InputOptions input_;
  TableOptions output_;
  Selection selection_;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace incgraph::cli
