#include "libgraph/trial/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "libgraph/compiler/paths.hpp"
#include "libgraph/trial/alternatives.hpp"

namespace incgraph::trial {
namespace {

std::vector<IncludeId> distinct_lines(const Graph& graph, std::span<const IncludeId> candidates,
                                      std::size_t count) {
  std::vector<IncludeId> chosen;
  std::set<std::pair<FileId, std::uint32_t>> lines;
  for (const IncludeId id : candidates) {
    if (chosen.size() < count && can_be_cut(graph, id) &&
        lines.emplace(graph[id].from, graph[id].line).second)
      chosen.push_back(id);
  }
  return chosen;
}

class Verifier {
 public:
  Verifier(const Project& project, const Options& options)
      : project_(project),
        graph_(project.graph),
        options_(options),
        bench_(graph_, project.databases, options.trusted_compilers) {}

  void try_cut(IncludeId include, const std::string& count) {
    const Include& line = graph_[include];
    const std::string task =
        fmt::format("{}:{} ({})", compiler::file_name(graph_.path(line.from)), line.line, count);
    const IncludeChange cut{includes_on_line_of(graph_, include)};
    Trial& trial = result_.trials.emplace_back(Trial{include});
    try {
      const Finding finding = judge(graph_, cut, bench_, "Trying " + task);
      trial.verdict = finding.verdict;
      trial.only_initialiser = finding.only_initialiser;
      if (finding.verdict != CutVerdict::Safe) trial.reason = reason_of(finding);
      if (!finding.verdict)
        result_.diagnostics.push_back({.cause = "no verdict: " + trial.reason, .remedy = finding.remedy});
      if (finding.verdict == CutVerdict::Safe) trial.change = cut;
      if (finding.verdict == CutVerdict::Needed) {
        trial.names = names_used(graph_, cut, finding);
        if (options_.tries_moves)
          trial.change = move_down(graph_, cut, finding, bench_, "Moving " + task).value_or(trial.change);
      }
      trial.patch = patch_of(graph_, trial.change, project_.root);
    } catch (const Error& error) {
      trial = {.include = include, .reason = error.diagnostic().cause};
      result_.diagnostics.push_back(error.diagnostic());
    }
  }

  // Two cuts can each be safe only because the other include is still there. Then the heavier one wins.
  void join() {
    for (const Trial& trial : result_.trials) result_.together += trial.change;
    if (!result_.together.cuts.empty() && !is_safe(result_.together)) {
      result_.together = {};
      for (Trial& trial : result_.trials) {
        if (trial.change.cuts.empty()) continue;
        IncludeChange more = result_.together;
        trial.is_kept_back = !is_safe(more += trial.change);
        if (!trial.is_kept_back) result_.together = more;
      }
    }
    result_.patch = patch_of(graph_, result_.together, project_.root);
  }

  Verification finish() && {
    auto& diagnostics = result_.diagnostics;
    std::ranges::sort(diagnostics);
    diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end()), diagnostics.end());
    return std::move(result_);
  }

 private:
  bool is_safe(const IncludeChange& change) {
    return judge(graph_, change, bench_, "Trying the changes together").verdict == CutVerdict::Safe;
  }

  std::string name_of(const std::string& location) const {
    for (const FileId file : graph_.files()) {
      if (graph_[file].location == location) return graph_.path(file);
    }
    return location;
  }

  std::string reason_of(const Finding& finding) const {
    const auto [unit, header] = finding.subject;
    std::string subject = header ? graph_.path(*header) + " alone" : graph_.path(unit);
    if (project_.databases.size() > 1)
      subject += fmt::format(" (in {})", project_.databases[bench_.database_of(unit)]);
    if (finding.messages.empty()) return fmt::format("{}: {}", subject, finding.cause);
    const auto first = std::ranges::min(finding.messages, {}, &Message::is_warning);
    const std::string error = first.file.empty()
                                  ? first.text
                                  : fmt::format("{}:{}: {}", name_of(first.file), first.place, first.text);
    if (!finding.cause.empty()) return fmt::format("{}: {}: {}", subject, finding.cause, error);
    return subject == name_of(first.file) ? error : fmt::format("{} (compiling {})", error, subject);
  }

  const Project& project_;
  const Graph& graph_;
  const Options& options_;
  Bench bench_;
  Verification result_;
};

}  // namespace

void require_commands(const Project& project) {
  if (project.databases.empty()) {
    throw Error(
        {.cause = "verify runs the build's own compile commands, which this input does not hold",
         .remedy = "give it compile_commands.json, as made by cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON or by "
                   "`bear -- make`"});
  }
  if (!project.graph.facts().shards.empty())
    throw Error({.cause = "a verdict needs every unit that takes the include", .remedy = "drop --shard"});
}

bool can_be_cut(const Graph& graph, IncludeId include) {
  return graph[graph[include].from].editable && !graph[include].forced;
}

Verification verify(const Project& project, std::span<const IncludeId> candidates, const Options& options) {
  require_commands(project);
  const std::vector<IncludeId> chosen = distinct_lines(project.graph, candidates, options.count);
  if (chosen.empty()) return {};
  Verifier verifier(project, options);
  for (std::size_t index = 0; index < chosen.size(); ++index)
    verifier.try_cut(chosen[index], fmt::format("{} of {}", index + 1, chosen.size()));
  if (options.joins) verifier.join();
  return std::move(verifier).finish();
}

}  // namespace incgraph::trial
