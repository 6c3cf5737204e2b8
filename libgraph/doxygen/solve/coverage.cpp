#include "libgraph/doxygen/solve/coverage.hpp"

#include <algorithm>

namespace incgraph::doxygen {
namespace {

// DOT_GRAPH_MAX_NODES is 50 by default, and those who raise it choose a round number.
constexpr BoxIndex kUsualLimit = 50;

BoxIndex largest_sheet(const Site& site) { return site.sheets.empty() ? 0 : site.sheets.back().size(); }

bool lacks_a_file(const Site& site, const Edges& edges, const Sheet& sheet, const BoxLookup& boxes) {
  return std::ranges::any_of(sheet.files, [&](FileIndex file) {
    return edges.is_closed(file, Direction::Includes) &&
           std::ranges::any_of(edges.from(file), [&](const Edge& edge) {
             return edge.is_certain() && boxes[edge.to] == kNone && site.is_named(edge.to) &&
                    !site.named[edge.to].external;
           });
  });
}

// How often each file is seen to include something, and to be included.
struct Degrees {
  std::vector<std::uint32_t> out, in;
};

Degrees degrees_of(const Site& site, const Solution& solution) {
  Degrees degrees{std::vector<std::uint32_t>(site.file_count()),
                  std::vector<std::uint32_t>(site.file_count())};
  for (FileIndex file = 0; file < site.named.size(); ++file) {
    for (const Edge& edge : solution.edges.from(file)) {
      degrees.out[file] += edge.is_certain() ? 1 : 0;
      degrees.in[edge.to] += edge.is_certain() ? 1 : 0;
    }
  }
  // The arrows to unnamed boxes are not among the edges yet.
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    const auto count = [&](Arrow arrow) {
      degrees.out[sheet.includer(arrow)] = std::max(degrees.out[sheet.includer(arrow)], 1U);
    };
    std::ranges::for_each(sheet.arrows, count);
    const std::optional<Walk>& walk = solution.sheets[index].walk;
    for (BoxIndex box = 1; walk && box < sheet.size(); ++box) {
      if (const std::optional<BoxIndex> owner = walk->owner(box)) count({*owner, box});
    }
  }
  return degrees;
}

// The sheets that Doxygen would have written and that are not here. It writes none for a file whose
// neighbours alone would fill the sheet.
std::size_t missing_sheets(const Site& site, const Degrees& degrees, bool has_includers) {
  const auto fits = [&](std::uint32_t neighbours) {
    return neighbours > 0 && (2 * neighbours < largest_sheet(site) || neighbours < 10);
  };
  std::size_t missing = 0;
  for (FileIndex file = 0; file < site.named.size(); ++file) {
    const Entry& entry = site.named[file];
    if (entry.external || entry.undocumented || entry.listed) continue;
    missing += entry.own_sheet(Direction::Includes) == kNone && fits(degrees.out[file]) ? 1 : 0;
    missing +=
        has_includers && entry.own_sheet(Direction::Includers) == kNone && fits(degrees.in[file]) ? 1 : 0;
  }
  return missing;
}

}  // namespace

void find_cuts(const Site& site, Solution& solution) {
  const BoxIndex largest = largest_sheet(site);
  bool largest_are_cut = largest % kUsualLimit == 0;
  std::size_t smaller_cut = 0;
  BoxLookup boxes(site);
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    SheetState& state = solution.sheets[index];
    boxes.turn_to(sheet);
    state.may_be_cut = sheet.cut || (sheet.shows_includes() && !state.disagrees && !state.settled &&
                                     lacks_a_file(site, solution.edges, sheet, boxes));
    if (!state.may_be_cut || sheet.linked_only) continue;
    largest_are_cut |= sheet.size() == largest;
    smaller_cut += sheet.size() < largest ? 1 : 0;
  }
  solution.is_cut_by_depth = smaller_cut * 20 > site.sheets.size();
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    if (sheet.labelled) continue;
    solution.sheets[index].may_be_cut |=
        solution.is_cut_by_depth || (largest_are_cut && sheet.size() == largest);
  }
}

bool close_leaves(const Site& site, Solution& solution) {
  // Without graphs of includers, it takes this many sheets to tell a whole site from a few of its maps.
  constexpr std::size_t kEnoughSheets = 20;
  const auto includers = std::ranges::count(site.sheets, Direction::Includers, &Sheet::direction);
  const bool has_both = includers > 0 && includers < std::ssize(site.sheets);
  const Degrees degrees = degrees_of(site, solution);
  const std::size_t missing = missing_sheets(site, degrees, includers > 0);
  solution.is_whole = missing * 20 <= site.sheets.size() && (has_both || site.sheets.size() >= kEnoughSheets);

  solution.has_all_sheets = has_both && missing == 0;

  bool closed_any = false;
  for (FileIndex file = 0; solution.is_whole && file < site.named.size(); ++file) {
    const Entry& entry = site.named[file];
    if (degrees.out[file] > 0 || entry.undocumented || entry.own_sheet(Direction::Includes) != kNone)
      continue;
    closed_any |= !solution.edges.is_closed(file, Direction::Includes);
    solution.edges.close(file, Direction::Includes);
  }
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    if (!sheet.states_arrows() || !sheet.shows_includes() || solution.sheets[index].may_be_cut) continue;
    for (const FileIndex file : sheet.files) {
      if (site.is_named(file)) solution.edges.close(file, Direction::Includes);
    }
  }
  return closed_any && missing == 0;
}

}  // namespace incgraph::doxygen
