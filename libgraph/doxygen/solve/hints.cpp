#include "libgraph/doxygen/solve/hints.hpp"

#include <algorithm>
#include <functional>

#include "libgraph/base/groups.hpp"
#include "libgraph/doxygen/solve/replay.hpp"

namespace incgraph::doxygen {
namespace {

bool is_open(const Site& site, const Edges& edges, FileIndex file, Direction direction) {
  return site.is_named(file) && !edges.is_closed(file, direction);
}

// A documented file that lacks a sheet when none is missing has too many includes for one. Those show on the
// sheets of includers, and the rest is not worth a guess.
bool has_open_pair(const Site& site, const Solution& solution, const Sheet& sheet) {
  const auto may_include = [&](FileIndex file) {
    return is_open(site, solution.edges, file, Direction::Includes) &&
           (!solution.has_all_sheets || site.named[file].undocumented);
  };
  const auto may_be_included = [&](FileIndex file) {
    return is_open(site, solution.edges, file, Direction::Includers) &&
           !is_source_name(site.named[file].path);
  };
  return std::ranges::any_of(sheet.files, may_include) &&
         (sheet.shows_includes() || std::ranges::any_of(sheet.files, may_be_included));
}

// A possible edge is left to its includer's own sheet, if there is one.
bool has_open_run(const Site& site, const Edges& edges, const Sheet& sheet, const Walk& walk) {
  for (BoxIndex box = walk.possible_run(); box > walk.sure_run(); --box) {
    const FileIndex includer = sheet.includer({kRoot, box});
    if (edges.standing(includer, sheet.included({kRoot, box})) != Standing::Possible) continue;
    if (sheet.shows_includes() || !site.is_named(includer) ||
        site.named[includer].own_sheet(Direction::Includes) == kNone)
      return true;
  }
  return false;
}

// The unnamed boxes only have to be reached: a wrong match among them is nothing that a guess could mend.
bool is_reproduced(const Site& site, const Sheet& sheet, const Walk& walk,
                   const std::vector<Arrow>& present) {
  const auto is_named = [&](BoxIndex box) { return site.is_named(sheet.files[box]); };
  const Groups<> by_step(sheet.size(), present.size(),
                         [&](std::uint32_t i) { return walk.step(present[i].to); });
  std::vector<Arrow> arrows;
  arrows.reserve(present.size());
  for (Walk::Step step = 0; step < sheet.size(); ++step) {
    for (const std::uint32_t index : by_step[step]) arrows.push_back(present[index]);
  }
  Replay replayed = replay(sheet.size(), arrows);
  if (replayed.by_number.size() < sheet.size()) return false;
  std::erase_if(replayed.by_number, std::not_fn(is_named));
  std::erase_if(replayed.by_area, std::not_fn(is_named));
  return !walk.is_numbered() ||
         (std::ranges::is_sorted(replayed.by_area) &&
          std::ranges::is_sorted(replayed.by_number, {}, [&](BoxIndex box) { return walk.step(box); }));
}

infer::Drawing drawing_of(const Site& site, const Sheet& sheet, bool unlinked_have_arrows) {
  infer::Drawing drawing{.of_includers = !sheet.shows_includes(), .linked_only = sheet.linked_only};
  for (BoxIndex index = 0; index < sheet.size(); ++index) {
    const auto& [link, label, number, area, rect, hides_some] = sheet.boxes[index];
    const FileIndex file = sheet.files[index];
    drawing.boxes.push_back({.number = sheet.numbered ? std::optional(number) : std::nullopt,
                             .left = rect.left,
                             .top = rect.top,
                             .right = rect.right,
                             .bottom = rect.bottom,
                             .linked = index != kRoot && (site.is_named(file) ? !site.named[file].external
                                                                              : unlinked_have_arrows),
                             .source = site.is_named(file) && is_source_name(site.named[file].path)});
  }
  return drawing;
}

struct Sighting {
  SheetIndex sheet;
  BoxIndex box;
};

// There can be a hint for each pair of boxes, so a huge sheet neither gives nor takes any.
std::vector<std::vector<Sighting>> sightings_of_open_files(const Site& site, const Solution& solution) {
  constexpr BoxIndex kMaxBoxesForPairs = 500;
  std::vector<std::vector<Sighting>> sightings(site.named.size());
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    if (!solution.sheets[index].walk || sheet.size() > kMaxBoxesForPairs) continue;
    for (BoxIndex box = 0; box < sheet.size(); ++box) {
      const FileIndex file = sheet.files[box];
      if (is_open(site, solution.edges, file, Direction::Includes)) sightings[file].push_back({index, box});
    }
  }
  return sightings;
}

}  // namespace

bool needs_guess(const Site& site, const Solution& solution, SheetIndex index, const BoxLookup& boxes) {
  const Sheet& sheet = site.sheets[index];
  const std::optional<Walk>& walk = solution.sheets[index].walk;
  const Edges& edges = solution.edges;
  return !walk || has_open_pair(site, solution, sheet) || has_open_run(site, edges, sheet, *walk) ||
         !is_reproduced(site, sheet, *walk, edges.present_on(sheet, boxes));
}

std::vector<std::vector<Arrow>> absent_arrows(const Site& site, const Solution& solution) {
  std::vector<std::vector<Arrow>> absent(site.sheets.size());
  const std::vector<std::vector<Sighting>> sightings = sightings_of_open_files(site, solution);
  std::vector<FileIndex> refuted_for(site.file_count(), kNone);
  for (FileIndex file = 0; file < sightings.size(); ++file) {
    const auto for_each_target = [&](auto visit) {
      for (const auto [index, box] : sightings[file]) {
        const Sheet& sheet = site.sheets[index];
        for (BoxIndex other = 0; other < sheet.size(); ++other) {
          const Arrow arrow = sheet.shows_includes() ? Arrow{box, other} : Arrow{other, box};
          visit(index, arrow, sheet.files[other], solution.sheets[index].walk->admits(arrow));
        }
      }
    };
    for_each_target([&](SheetIndex, Arrow, FileIndex target, bool fits) {
      if (!fits) refuted_for[target] = file;
    });
    for_each_target([&](SheetIndex index, Arrow arrow, FileIndex target, bool fits) {
      if (!fits) return;
      const Standing standing = solution.edges.standing(file, target);
      if (standing == Standing::Absent || (standing == Standing::Open && refuted_for[target] == file))
        absent[index].push_back(arrow);
    });
  }
  return absent;
}

std::vector<infer::Finding> infer_sheet(const Site& site, const Solution& solution, const Sheet& sheet,
                                        const BoxLookup& boxes, std::vector<Arrow> absent) {
  const Edges& edges = solution.edges;
  const infer::Drawing drawing =
      drawing_of(site, sheet, solution.unlinked_have_arrows && site.sheets.size() > 1);
  infer::Hints hints;
  // One sheet has nothing to tell itself.
  if (site.sheets.size() == 1 && !site.is_listed(sheet.files[kRoot])) return infer::infer_arrows(drawing);
  std::vector<bool> is_undecided(sheet.size());
  edges.on_sheet(sheet, boxes, [&](Arrow arrow, const Edge& edge) {
    if (edge.is_present()) hints.present.push_back(arrow);
    if (edge.standing == Standing::Possible) is_undecided[arrow.from] = true;
  });
  for (BoxIndex box = 0; box < sheet.size(); ++box) {
    if (edges.is_closed(sheet.files[box], *sheet.direction) && !is_undecided[box])
      hints.complete.push_back(box);
  }
  hints.absent = std::move(absent);
  return infer::infer_arrows(drawing, hints);
}

}  // namespace incgraph::doxygen
