#include "analyzer/pass/pch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <queue>
#include <unordered_map>

#include "analyzer/pass/cells.hpp"
#include "libgraph/base/pattern.hpp"

namespace incgraph {
namespace {

// Every unit of the group pays to load the whole precompiled header, so a header has to be in common use...
constexpr double kLeastShareOfUnits = 0.25;
// ...and one that adds next to nothing only makes the list longer.
constexpr double kLeastShareOfCost = 0.002;

class Chooser {
 public:
  Chooser(const Analysis& analysis, const std::vector<bool>& is_stable, UnitWalker& walker, PchGroup& group)
      : graph_(analysis.graph()),
        costs_(analysis.costs()),
        is_stable_(is_stable),
        walker_(walker),
        group_(group) {}

  // Greedy. A header's saving can only fall as others are chosen, so most need no second look.
  void choose() {
    count_uses();
    std::priority_queue<std::pair<std::int64_t, FileId>> queue;
    for (const FileId file : candidates()) queue.emplace(costs_.weight(gain(file)), file);
    const double least = kLeastShareOfCost * static_cast<double>(costs_.weight(whole_));
    while (!queue.empty() && static_cast<double>(queue.top().first) > least) {
      const auto [believed, file] = queue.top();
      queue.pop();
      const Cost now = gain(file);
      if (costs_.weight(now) < believed) {
        queue.emplace(costs_.weight(now), file);
        continue;
      }
      for (const FileId below : closures_[file]) uses_[below].saved = {};
      group_.headers.push_back({file, uses_[file].units, {now, 0, certainty_}});
      group_.saving += group_.headers.back().saving;
    }
  }

 private:
  struct Use {
    std::uint32_t units = 0;
    UnitId first_unit{};
    Cost saved;             // By all units but the first, which stands for compiling the precompiled header.
    bool is_entry = false;  // The project's own code names it.
    bool is_reread = false;
  };

  void count_uses() {
    std::unordered_map<ReadingId, std::uint32_t> counts;
    for (const UnitId unit : group_.units) {
      whole_ += costs_[unit].cost;
      certainty_ |= costs_[unit].savings_known == Certainty::Exact ? Certainty::Exact : Certainty::Estimate;
      for (const ReadingId id : graph_[unit].readings) {
        if (counts[id]++ > 0) continue;
        if (const auto [use, is_new] = uses_.try_emplace(graph_[id].file); is_new) {
          use->second = {.first_unit = unit, .saved = Cost() - costs_[id]};
        }
      }
    }
    for (const auto& [id, count] : counts) {
      const Reading& reading = graph_[id];
      Use& use = uses_[reading.file];
      use.units += count;
      use.is_reread |= reading.rereads > 0;
      use.saved += {count, count * costs_[id].bytes, count * costs_[id].tokens};
      if (!graph_[reading.file].editable) continue;
      for (const IncludeId include : reading.includes)
        uses_[graph_[include].to].is_entry |= !graph_[include].forced;
    }
    // Units read a file without a guard again, precompiled or not.
    for (auto& [file, use] : uses_) {
      if (use.is_reread) use.saved = {};
    }
  }

  std::vector<FileId> candidates() {
    std::vector<FileId> files;
    for (const auto& [file, use] : uses_) {
      const bool is_common = use.units >= kLeastShareOfUnits * static_cast<double>(group_.units.size());
      if (!use.is_entry || use.is_reread || !is_common || !is_stable_[index_of(file)] || !graph_[file].named)
        continue;
      std::vector<FileId> closure;
      for (const ReadingId id : walker_.walk(use.first_unit, {}, file).readings)
        closure.push_back(graph_[id].file);
      // A header that the user calls stable vouches for what it includes; a vendored one cannot.
      const auto holds = [&](FileId below) { return !graph_[below].editable || is_stable_[index_of(below)]; };
      if (!graph_[file].editable && !std::ranges::all_of(closure, holds)) continue;
      closures_[file] = std::move(closure);
      files.push_back(file);
    }
    return files;
  }

  Cost gain(FileId file) {
    Cost sum;
    for (const FileId below : closures_[file]) sum += uses_[below].saved;
    return sum;
  }

  const Graph& graph_;
  const Costs& costs_;
  const std::vector<bool>& is_stable_;
  UnitWalker& walker_;
  PchGroup& group_;
  Cost whole_;
  Certainty certainty_ = Certainty::Exact;
  std::unordered_map<FileId, Use> uses_;
  std::unordered_map<FileId, std::vector<FileId>> closures_;
};

}  // namespace

std::vector<PchGroup> choose_precompiled(const Analysis& analysis, const Selection& selection,
                                         const std::vector<std::string>& stable) {
  const Graph& graph = analysis.graph();
  std::vector<bool> is_stable;
  for (const FileId id : graph.files()) {
    const File& file = graph[id];
    is_stable.push_back(file.kind != FileKind::Source &&
                        ((!file.editable && !file.generated) || matches_any(stable, file.path)));
  }
  std::map<std::pair<std::string, std::string>, std::vector<UnitId>> by_flags;
  for (const UnitId id : graph.units()) {
    const Unit& unit = graph[id];
    if (!selection.admits(graph[unit.source]) || unit.language.starts_with("assembler")) continue;
    by_flags[{unit.language, unit.flags_key}].push_back(id);
  }
  std::vector<PchGroup> groups;
  UnitWalker walker(graph);
  for (auto& [flags, units] : by_flags) {
    if (units.size() < 2) continue;
    PchGroup group{.language = flags.first, .units = std::move(units)};
    Chooser(analysis, is_stable, walker, group).choose();
    if (!group.headers.empty()) groups.push_back(std::move(group));
  }
  std::ranges::sort(groups, {}, [&](const PchGroup& group) {
    return std::pair(-analysis.costs().weight(group.saving.cost), group.units[0]);
  });
  return groups;
}

Result pch_result(const Analysis& analysis, const std::vector<PchGroup>& groups) {
  const Graph& graph = analysis.graph();
  const Costs& costs = analysis.costs();
  bool has_unnamed = false;
  for (const FileId file : graph.files()) has_unnamed |= !graph[file].named;
  Table headers{
      .subject = "header",
      .columns = std::vector<Column>{{"group", Style::Line}, {"path", Style::Name}} + saving_columns() +
                 std::vector<Column>{{"units"}},
      .title = "Headers to precompile, each priced after those above it",
      .if_empty = fmt::format(
          "{}; --stable PATTERN offers the project's own.",
          has_unnamed ? "Maps do not name system headers, as a site's pages or a compile_commands.json would"
                      : "No stable header is worth precompiling")};
  Table members{
      .subject = "group",
      .columns = std::vector<Column>{{"group", Style::Line}, {"language", Style::Text, Audience::IfKnown}} +
                 saving_columns() + std::vector<Column>{{"units"}, {"headers"}, {"sources", Style::Text}},
      .key = "groups",
      .title = "Groups of units with compatible flags"};
  Saving total;
  for (const PchGroup& group : groups) {
    const std::size_t number = members.rows.size() + 1;
    for (const PchGroup::Header& header : group.headers) {
      headers.rows.push_back(Row{number, path_cell(graph, header.file)} + saving_cells(costs, header.saving) +
                             Row{header.units});
    }
    std::vector<FileId> sources;
    sources.reserve(group.units.size());
    for (const UnitId unit : group.units) sources.push_back(graph[unit].source);
    members.rows.push_back(Row{number, text_or_unknown(group.language)} + saving_cells(costs, group.saving) +
                           Row{group.units.size(), group.headers.size(), paths_cell(graph, sources)});
    total += group.saving;
  }
  Result result{.summary = {saving_columns(), saving_cells(costs, total)},
                .tables = {std::move(headers), std::move(members)}};
  if (groups.empty()) return result;
  result.notes = {
      "Savings are net: a shared file counts once, and building the precompiled header is taken off.",
      "The time to load it is not. --format header or cmake writes a group's list."};
  if (graph.facts().kind != InputKind::Database) {
    result.notes.emplace_back(
        "This input has no flags, so units were not told apart by them; a database would.");
  }
  return result;
}

}  // namespace incgraph
