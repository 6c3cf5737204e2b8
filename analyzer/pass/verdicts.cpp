#include "analyzer/pass/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/pass/cells.hpp"
#include "analyzer/result/display.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

Saving saving_of(const Analysis& analysis, const IncludeChange& change) {
  const Graph& graph = analysis.graph();
  std::vector<FileId> edited;
  edited.reserve(change.cuts.size());
  for (const IncludeId cut : change.cuts) edited.push_back(graph[cut].from);
  Saving total;
  for (const UnitId unit : units_opening(graph, edited)) {
    const Loss loss = loss_of(graph, unit, change);
    Saving saving{.units = loss.readings.empty() ? 0U : 1U,
                  .certainty = analysis.costs()[unit].savings_known};
    for (const ReadingId reading : loss.readings) saving.cost += analysis.costs()[reading];
    total += saving;
  }
  return total;
}

std::string describe_saving(const Costs& costs, const Saving& saving) {
  return fmt::format("{}, {} of the build", costs.describe(saving.cost, saving.certainty),
                     display(costs.share(saving.cost, saving.certainty), Style::Share));
}

std::vector<FileId> receivers_of(const Graph& graph, const IncludeChange& change) {
  std::vector<FileId> files;
  files.reserve(change.additions.size());
  for (const auto& addition : change.additions) files.push_back(graph[addition.after].from);
  std::ranges::sort(files);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return files;
}

std::string advice_on(const Trial& trial) {
  if (!trial.change.additions.empty()) return "move down";
  if (!trial.change.cuts.empty()) return "remove";
  return trial.only_initialiser ? "check its initialiser" : "";
}

std::vector<Column> verdict_columns() {
  constexpr Audience kPrograms = Audience::Programs;
  return include_columns() + std::vector<Column>{{"verdict", Style::Text}} + saving_columns() +
         std::vector<Column>{{"units"},
                             {"advice", Style::Text, Audience::IfKnown},
                             {"reason", Style::Text, kPrograms},
                             {"only_static_initialiser", Style::Text, kPrograms},
                             {"names", Style::Text, kPrograms},
                             {"move_to", Style::Text, kPrograms},
                             {"move_saved_bytes", Style::Bytes, kPrograms},
                             {"move_saved_tokens", Style::Count, kPrograms},
                             {"in_patch", Style::Text, kPrograms},
                             {"patch", Style::Text, kPrograms}};
}

Row verdict_row(const Analysis& analysis, const Trial& trial, const Saving& proven, bool has_patch) {
  const Graph& graph = analysis.graph();
  const Costs& costs = analysis.costs();
  const bool is_move = !trial.change.additions.empty();
  Row names;
  for (const std::string& name : trial.names) names.emplace_back(as_utf8(name));
  return include_cells(graph, trial.include) +
         Row{trial.verdict ? std::string(name_of(*trial.verdict)) : Cell()} +
         saving_cells(costs, saving_of(analysis, {includes_on_line_of(graph, trial.include)})) +
         Row{analysis.units_taking(trial.include),
             text_or_unknown(advice_on(trial)),
             text_or_unknown(as_utf8(trial.reason)),
             trial.only_initialiser,
             List::of(std::move(names)),
             paths_cell(graph, receivers_of(graph, trial.change)),
             is_move ? costs.bytes(proven.cost, proven.certainty) : Cell(),
             is_move ? costs.tokens(proven.cost, proven.certainty) : Cell(),
             has_patch ? Cell(!trial.change.cuts.empty() && !trial.is_kept_back) : Cell(),
             text_or_unknown(as_utf8(trial.patch))};
}

// Empty when the row says it all.
std::string explanation_of(const Analysis& analysis, const Trial& trial, const Saving& proven) {
  const Graph& graph = analysis.graph();
  std::vector<std::string> parts;
  if (!trial.change.additions.empty()) {
    parts.push_back(fmt::format("moving it down into {} is safe, and saves {}",
                                display(paths_cell(graph, receivers_of(graph, trial.change)), Style::Text),
                                describe_saving(analysis.costs(), proven)));
  } else if (!trial.reason.empty()) {
    parts.push_back(trial.reason);
  }
  if (!trial.names.empty()) {
    constexpr std::size_t kMostNames = 8;
    const std::span shown(trial.names.data(), std::min(trial.names.size(), kMostNames));
    parts.push_back(fmt::format("it uses {}{}", fmt::join(shown, ", "),
                                shown.size() < trial.names.size() ? ", ..." : ""));
  }
  if (trial.is_kept_back)
    parts.emplace_back("not in the patch, as it is not safe together with those above it");
  if (parts.empty()) return {};
  return as_utf8(fmt::format("{}: {}", describe_line(graph, trial.include), fmt::join(parts, "; ")));
}

std::string conclusion_of(const Analysis& analysis, const Verification& verification,
                          const std::string& patch_file) {
  const auto changes = std::ranges::count_if(verification.trials, [](const Trial& trial) {
    return !trial.change.cuts.empty() && !trial.is_kept_back;
  });
  if (changes == 0)
    return patch_file.empty() ? "No change was proved safe."
                              : "No change was proved safe, so the patch is empty.";
  if (patch_file.empty())
    return "Each was tried alone. --patch FILE tries the safe changes together, and writes them.";
  return fmt::format("The patch has {} and saves {}. Apply it in the project's root: git apply {}",
                     count_of(changes, "change"),
                     describe_saving(analysis.costs(), saving_of(analysis, verification.together)),
                     shell_word(patch_file));
}

}  // namespace

Result verdicts_result(const Analysis& analysis, const Verification& verification,
                       const std::string& patch_file) {
  Result result = result_of({.subject = "include",
                             .columns = verdict_columns(),
                             .if_empty = "No include that you can edit saves anything on its own."});
  for (const Trial& trial : verification.trials) {
    const Saving proven = saving_of(analysis, trial.change);
    result.tables[0].rows.push_back(verdict_row(analysis, trial, proven, !patch_file.empty()));
    if (std::string text = explanation_of(analysis, trial, proven); !text.empty())
      result.notes.push_back(std::move(text));
  }
  if (!patch_file.empty())
    result.summary = {saving_columns(),
                      saving_cells(analysis.costs(), saving_of(analysis, verification.together))};
  if (verification.trials.empty()) return result;
  if (analysis.costs().total().files_known != Certainty::Exact)
    result.notes.emplace_back(
        "Some units were read only in part. A verdict does not cover what a missing file would include.");
  result.notes.push_back(conclusion_of(analysis, verification, patch_file));
  result.notes.push_back(
      fmt::format("Verdicts hold for the configurations given ({}). Name several databases, such as Debug "
                  "and Release, to cover more.",
                  analysis.graph().facts().description));
  return result;
}

}  // namespace incgraph
