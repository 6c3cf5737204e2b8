#include "libgraph/doxygen/solve/runs.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "libgraph/doxygen/solve/replay.hpp"

namespace incgraph::doxygen {
namespace {

Standing standing_of(const Edges& edges, const Sheet& sheet, BoxIndex box) {
  return edges.standing(sheet.includer({kRoot, box}), sheet.included({kRoot, box}));
}

// The root's targets are the boxes from 1 to some box between these two.
struct Run {
  BoxIndex sure = 0, possible = 0;
};

Run run_of(const Edges& edges, const Sheet& sheet, const Walk& walk) {
  Run run{walk.sure_run(), walk.sure_run()};
  for (BoxIndex box = run.sure + 1, last = walk.possible_run(); box <= last; ++box) {
    const Standing standing = standing_of(edges, sheet, box);
    if (standing == Standing::Absent) break;
    run.possible = box;
    if (standing >= Standing::Derived) run.sure = box;
  }
  return run;
}

void rule_out_after(BoxIndex last, const Sheet& sheet, const Walk& walk, Edges& edges) {
  for (BoxIndex box = walk.possible_run(); box > last; --box) {
    edges.rule_out(sheet.includer({kRoot, box}), sheet.included({kRoot, box}));
  }
}

// Graphviz sets the root at the median of its arrows as they cross the first row. One more arrow would have
// to pass between the boxes there, and would pull the root aside.
bool root_is_balanced(const Sheet& sheet, const Walk& walk, BoxIndex targets) {
  constexpr int kRounding = 4;
  std::vector<int> centers;
  for (BoxIndex box = 1; box <= targets; ++box) {
    if (walk.row(box) != 1) return false;
    centers.push_back(sheet.boxes[box].rect.center());
  }
  if (centers.empty() || sheet.linked_only) return false;
  std::ranges::sort(centers);
  const int twice_median = centers[(targets - 1) / 2] + centers[targets / 2];
  return std::abs(2 * sheet.boxes[kRoot].rect.center() - twice_median) <= kRounding;
}

// A file whose includes are open may own any later box below it, which a replay would give to the root.
Run before_open_files(const Site& site, const Edges& edges, const Sheet& sheet, const Walk& walk, Run run) {
  int open_row = std::numeric_limits<int>::max();
  for (BoxIndex box = 1; box <= run.possible; ++box) {
    if (box > run.sure && walk.row(box) > open_row) return {run.sure, box - 1};
    const FileIndex file = sheet.files[box];
    if (site.is_named(file) && !edges.is_closed(file, Direction::Includes))
      open_row = std::min(open_row, walk.row(box));
  }
  return run;
}

// Without numbers, any box may be the root's. The shortest run that gives the links their order is taken.
std::optional<BoxIndex> run_by_replay(const Site& site, const Edges& edges, const Sheet& sheet,
                                      const BoxLookup& boxes, Run run) {
  constexpr BoxIndex kMaxTries = 64;
  const auto is_linked = [&](BoxIndex box) { return site.is_named(sheet.files[box]); };
  std::vector<Arrow> arrows = edges.present_on(sheet, boxes);
  std::erase_if(arrows, [&](Arrow arrow) { return arrow.from == kRoot || !is_linked(arrow.to); });
  // A file's own sheet has its includes in an order that gives the same walk as the true one.
  const auto place_in_own_sheet = [&](Arrow arrow) -> std::ptrdiff_t {
    const SheetIndex own = site.named[sheet.includer(arrow)].own_sheet(Direction::Includes);
    if (own == kNone) return 0;
    return std::ranges::find(site.sheets[own].files, sheet.included(arrow)) - site.sheets[own].files.begin();
  };
  std::ranges::stable_sort(arrows, {}, place_in_own_sheet);
  std::vector<BoxIndex> links;
  for (BoxIndex box = 0; box < sheet.size(); ++box) {
    if (is_linked(box)) links.push_back(box);
  }
  for (BoxIndex last = 1; last <= std::min(run.possible, run.sure + kMaxTries); ++last) {
    if (is_linked(last)) arrows.push_back({kRoot, last});
    if (last >= run.sure && replay(sheet.size(), arrows).by_area == links) return last;
  }
  return {};
}

void end_unnumbered_run(const Site& site, const Sheet& sheet, const Walk& walk, const BoxLookup& boxes,
                        Run run, Edges& edges) {
  constexpr float kReplayed = 0.95F;
  const std::optional<BoxIndex> last =
      run_by_replay(site, edges, sheet, boxes, before_open_files(site, edges, sheet, walk, run));
  if (!last) return;
  for (BoxIndex box = run.sure + 1; box <= *last; ++box) {
    edges.raise(sheet.files[kRoot], {sheet.files[box], Standing::Inferred, kReplayed});
  }
  // What would give the same order stays possible, as far as the next link.
  BoxIndex possible = *last;
  while (possible < run.possible && !site.is_named(sheet.files[possible + 1])) ++possible;
  rule_out_after(possible, sheet, walk, edges);
}

}  // namespace

void end_runs(const Site& site, Solution& solution) {
  Edges& edges = solution.edges;
  BoxLookup boxes(site);
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    const std::optional<Walk>& walk = solution.sheets[index].walk;
    if (!walk || site.is_listed(sheet.files[kRoot])) continue;
    Run run = run_of(edges, sheet, *walk);
    if (run.sure < run.possible && root_is_balanced(sheet, *walk, run.sure)) run.possible = run.sure;
    for (BoxIndex box = walk->sure_run() + 1; box < run.sure; ++box) {
      edges.raise(sheet.includer({kRoot, box}), {sheet.included({kRoot, box}), Standing::Derived});
    }
    rule_out_after(run.possible, sheet, *walk, edges);
    if (run.sure == run.possible || walk->is_numbered() || !sheet.shows_includes()) continue;
    boxes.turn_to(sheet);
    end_unnumbered_run(site, sheet, *walk, boxes, run, edges);
  }
}

}  // namespace incgraph::doxygen
