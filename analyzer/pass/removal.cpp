#include "analyzer/pass/removal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/algo/min_cut.hpp"
#include "analyzer/pass/cells.hpp"
#include "analyzer/pass/heavy.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

// The files that one search may visit. The exact problem is a hitting set, so it needs a bound.
constexpr std::int64_t kSearchBudget = 500'000;

// The union of the units can join a part of one unit's route to a part of another's, so its minimum cut may
// be larger than it has to be. This branch and bound follows only routes that some unit really takes.
class Search {
 public:
  Search(const Graph& graph, FileId header, std::vector<UnitId> units, std::vector<bool> may_cut)
      : walker_(graph), header_(header), units_(std::move(units)), may_cut_(std::move(may_cut)) {}

  std::optional<Removal> improve(std::optional<Removal> known) {
    best_ = std::move(known);
    branch();
    if (best_) best_->is_smallest = budget_ >= 0;
    return best_;
  }

 private:
  // Routes that share no include which may be cut, so each needs a cut of its own. Returns the includes to
  // choose from on the one with the fewest, or nothing when no set that is smaller than the best can follow.
  std::optional<std::vector<IncludeId>> tightest_route() {
    Cuts blocked(may_cut_.size());
    for (const IncludeId cut : chosen_) blocked[index_of(cut)] = true;
    std::size_t needed = chosen_.size();
    std::vector<IncludeId> tightest;
    for (std::size_t i = 0; i < units_.size();) {
      const UnitGraph& unit = walker_.walk(units_[i], blocked);
      budget_ -= std::ssize(unit.readings);
      if (budget_ < 0) return std::nullopt;
      const std::optional<Node> target = walker_.node_of(header_);
      if (!target) {
        ++i;
        continue;
      }
      std::vector<IncludeId> route = shortest_chain(unit, *target);
      std::erase_if(route, [&](IncludeId id) { return !may_cut_[index_of(id)]; });
      if (route.empty() || (best_ && ++needed >= best_->cuts.size())) return std::nullopt;
      for (const IncludeId id : route) blocked[index_of(id)] = true;
      if (tightest.empty() || route.size() < tightest.size()) tightest = std::move(route);
    }
    return tightest;
  }

  void branch() {
    std::optional<std::vector<IncludeId>> route = tightest_route();
    if (!route) return;
    if (route->empty() && (!best_ || chosen_.size() < best_->cuts.size())) best_ = Removal{chosen_};
    std::ranges::reverse(*route);
    for (const IncludeId id : *route) {
      chosen_.push_back(id);
      branch();
      chosen_.pop_back();
      may_cut_[index_of(id)] = false;  // Every set with it has been tried.
    }
    for (const IncludeId id : *route) may_cut_[index_of(id)] = true;
  }

  UnitWalker walker_;
  FileId header_;
  std::vector<UnitId> units_;
  std::vector<bool> may_cut_;
  std::vector<IncludeId> chosen_;
  std::optional<Removal> best_;
  std::int64_t budget_ = kSearchBudget;
};

// The part of the graph that leads to a header, as the units which open it read that part.
struct Approach {
  std::vector<Node> sources;
  std::vector<IncludeId> includes;
  std::vector<Arc> arcs;
  bool has_conditions = false;

  Approach(const Graph& graph, FileId header, const std::vector<UnitId>& units) {
    const Node target = index_of(header);
    const std::vector<bool> leads_there = graph.digraph().reversed().reached_from({&target, 1});
    std::vector<char> is_read(graph.readings().size());
    for (const UnitId unit : units) {
      sources.push_back(index_of(graph[unit].source));
      for (const ReadingId reading : graph[unit].readings) is_read[index_of(reading)] = 1;
    }
    std::vector<std::uint32_t> file_readings(graph.files().size());
    std::vector<std::uint32_t> include_readings(graph.includes().size());
    for (const ReadingId id : graph.readings()) {
      if (is_read[index_of(id)] == 0) continue;
      ++file_readings[index_of(graph[id].file)];
      for (const IncludeId include : graph[id].includes) ++include_readings[index_of(include)];
    }
    for (const IncludeId id : graph.includes()) {
      const Arc arc(index_of(graph[id].from), index_of(graph[id].to));
      if (include_readings[index_of(id)] == 0 || !leads_there[arc.second] || arc.first == target) continue;
      includes.push_back(id);
      arcs.push_back(arc);
      has_conditions |= include_readings[index_of(id)] != file_readings[arc.first];
    }
  }
};

Row removal_row(const Analysis& analysis, FileId header, const Removal& removal, const Saving& saving) {
  const Graph& graph = analysis.graph();
  Row includes;
  for (const IncludeId cut : removal.cuts) includes.emplace_back(describe(graph, cut));
  const Certainty fewest = removal.is_smallest ? Certainty::Exact : Certainty::AtMost;
  const Certainty routes = saving.certainty == Certainty::Exact ? Certainty::Exact : Certainty::Estimate;
  Cell per_cut = analysis.costs().share(saving.cost, saving.certainty);
  if (const auto share = per_cut.number()) per_cut.value = *share / static_cast<double>(removal.cuts.size());
  if (!removal.is_smallest) per_cut.certainty |= Certainty::AtLeast;
  return Row{path_cell(graph, header)} + saving_cells(analysis.costs(), saving) +
         Row{{saving.units, saving.certainty},
             {removal.cuts.size(), fewest | routes},
             per_cut,
             List::of(std::move(includes))};
}

}  // namespace

std::optional<Removal> smallest_removal(const Analysis& analysis, const Selection& selection, FileId header) {
  const Graph& graph = analysis.graph();
  std::vector<UnitId> units = units_opening(graph, {&header, 1});
  std::erase_if(units, [&](UnitId unit) { return graph[unit].source == header; });
  const Approach approach(graph, header, units);
  std::vector<bool> may_cut_arc;
  std::vector<bool> may_cut(graph.includes().size());
  for (const IncludeId id : approach.includes)
    may_cut_arc.push_back(may_cut[index_of(id)] = selection.offers(graph, id));

  std::optional<Removal> removal;
  if (const auto cut =
          min_cut(graph.files().size(), approach.arcs, may_cut_arc, approach.sources, index_of(header))) {
    removal.emplace();
    for (const std::size_t arc : *cut) removal->cuts.push_back(approach.includes[arc]);
  }
  if (approach.has_conditions)
    removal = Search(graph, header, std::move(units), std::move(may_cut)).improve(removal);
  if (removal) std::ranges::sort(removal->cuts);
  return removal;
}

Result removal_of(const Analysis& analysis, const Selection& selection, FileId header) {
  const std::optional<Removal> removal = smallest_removal(analysis, selection, header);
  const std::string& path = analysis.graph().path(header);
  Result result = what_if(analysis, removal.value_or(Removal()).cuts);
  result.tables[0].if_empty = fmt::format("No unit includes {}.", path);
  if (!removal) {
    result.summary = {};
    result.tables[0].if_empty = fmt::format(
        "Found no set of includes that you can edit that removes {}; `incgraph why` shows its routes.", path);
  } else if (!removal->cuts.empty()) {
    result.heading = {fmt::format("Removing {} from every unit takes {}{}:", path,
                                  removal->is_smallest ? "" : "at most ",
                                  count_of(removal->cuts.size(), "cut"))};
  }
  return result;
}

Table removals_table(const Analysis& analysis, const Selection& selection, std::size_t count) {
  const Graph& graph = analysis.graph();
  Table table{.subject = "header",
              .columns = std::vector<Column>{{"path", Style::Name}} + saving_columns() +
                         std::vector<Column>{{"units"},
                                             {"cuts"},
                                             {"share_per_cut", Style::Share},
                                             {"includes", Style::Text, Audience::Programs}},
              .if_empty = "No heavy header takes several cuts to remove."};
  for (const FileId header : heaviest_headers(analysis, selection)) {
    if (table.rows.size() >= count) break;
    // One cut does it if the header has one includer. A header with its own source stays in the build.
    const auto includers = graph.includers_of(header);
    const auto stays = [&](IncludeId id) { return !selection.kept && is_own_header(graph, graph[id]); };
    if (includers.size() < 2 || std::ranges::any_of(includers, stays)) continue;
    const auto removal =
        smallest_removal(analysis, {.external = selection.external, .kept = selection.kept}, header);
    if (!removal || removal->cuts.size() < 2) continue;
    const Saving saving = price_in_order(graph, analysis.costs(), {removal->cuts})[0];
    table.rows.push_back(removal_row(analysis, header, *removal, saving));
  }
  table.sort_by("share_per_cut");
  return table;
}

}  // namespace incgraph
