#include "libgraph/doxygen/solve/prove.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdlib>

#include "libgraph/base/parallel.hpp"

namespace incgraph::doxygen {
namespace {

bool is_settled(const Site& site, const Sheet& sheet) {
  return site.is_listed(sheet.files[kRoot]) && std::ranges::all_of(sheet.files, [&](FileIndex file) {
           return !site.is_named(file) || site.named[file].listed || site.named[file].external;
         });
}

void take_lists(const Site& site, Edges& edges) {
  for (FileIndex file = 0; file < site.named.size(); ++file) {
    const Entry& entry = site.named[file];
    if (entry.listed || entry.external) edges.close(file, Direction::Includes);
    if (!entry.listed) continue;
    for (const FileIndex target : *entry.listed) edges.raise(file, {target, Standing::Stated});
  }
}

// An unnamed box that a listed file includes is already there under its name. Those of other files than the
// root wait until they are matched with the boxes of other sheets.
bool counts_now(const Site& site, const Sheet& sheet, Arrow arrow) {
  if (!site.is_named(sheet.includer(arrow))) return true;
  return site.is_named(sheet.included(arrow)) ||
         (arrow.from == kRoot && !site.is_listed(sheet.includer(arrow)));
}

bool take_arrow(const Site& site, const Sheet& sheet, Arrow arrow, Standing standing, Edges& edges) {
  return counts_now(site, sheet, arrow) &&
         edges.raise(sheet.includer(arrow), {sheet.included(arrow), standing});
}

bool take_owners(const Site& site, const Sheet& sheet, const Walk& walk, Edges& edges) {
  bool changed = false;
  for (BoxIndex box = 1; box < sheet.size(); ++box) {
    const std::optional<BoxIndex> owner = walk.owner(box);
    if (owner) changed |= take_arrow(site, sheet, {*owner, box}, Standing::Proved, edges);
  }
  return changed;
}

std::optional<Walk> walk_alone(const Site& site, const Sheet& sheet, bool unlinked_have_arrows) {
  std::optional<Walk> walk = Walk::of(sheet);
  const auto allows = [&](Arrow arrow) {
    const FileIndex file = sheet.files[arrow.from];
    return unlinked_have_arrows || (site.is_named(file) && !site.named[file].external);
  };
  if (walk && !walk->narrow(std::vector(sheet.size(), Walk::kNoStep), allows)) return {};
  return walk;
}

// Unlinked boxes are leaves, unless the site was made with HIDE_UNDOC_RELATIONS=NO.
void find_walks(const Site& site, Solution& solution) {
  std::vector<SheetState>& states = solution.sheets;
  const auto needs_walk = [&](std::size_t index) {
    return !states[index].settled && !site.sheets[index].states_arrows();
  };
  const auto find_all = [&](bool unlinked_have_arrows) {
    solution.unlinked_have_arrows = unlinked_have_arrows;
    parallel_for(states.size(), [&](std::size_t index, std::size_t) {
      if (needs_walk(index)) states[index].walk = walk_alone(site, site.sheets[index], unlinked_have_arrows);
    });
  };
  find_all(false);
  for (std::size_t index = 0; index < states.size(); ++index) {
    if (needs_walk(index) && !states[index].walk && walk_alone(site, site.sheets[index], true)) {
      return find_all(true);
    }
  }
}

// An include has to be in the includer's run of includes and in the target's run of includers.
void bound_by_runs(const Site& site, Solution& solution, bool from_both_sides) {
  Edges& edges = solution.edges;
  boost::unordered_flat_set<std::pair<FileIndex, FileIndex>> in_includers;
  for (const Direction direction : {Direction::Includes, Direction::Includers}) {
    for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
      const Sheet& sheet = site.sheets[index];
      const std::optional<Walk>& walk = solution.sheets[index].walk;
      if (sheet.direction != direction || (!walk && !sheet.states_arrows())) continue;
      for (BoxIndex box = 1, last = walk ? walk->possible_run() : 0; box <= last; ++box) {
        const Arrow arrow{kRoot, box};
        const std::pair pair(sheet.includer(arrow), sheet.included(arrow));
        if (edges.standing(pair.first, pair.second) == Standing::Open) {
          take_arrow(site, sheet, arrow, Standing::Possible, edges);
        }
        if (!sheet.shows_includes()) in_includers.insert(pair);
      }
      edges.close(sheet.files[kRoot], direction);
    }
  }
  for (FileIndex file = 0; from_both_sides && file < site.named.size(); ++file) {
    for (const Edge& edge : edges.from(file)) {
      if (edge.standing == Standing::Possible && edges.is_closed(edge.to, Direction::Includers) &&
          !in_includers.contains({file, edge.to})) {
        edges.rule_out(file, edge.to);
      }
    }
  }
}

Solution prove_alone(const Site& site, bool from_both_sides) {
  Solution solution(site);
  take_lists(site, solution.edges);
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    solution.sheets[index].settled = is_settled(site, site.sheets[index]);
  }
  find_walks(site, solution);
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    const SheetState& state = solution.sheets[index];
    if (state.walk) take_owners(site, sheet, *state.walk, solution.edges);
    if (state.settled && !sheet.labelled) continue;
    for (const Arrow arrow : sheet.arrows) take_arrow(site, sheet, arrow, Standing::Stated, solution.edges);
  }
  bound_by_runs(site, solution, from_both_sides);
  return solution;
}

class Propagation {
 public:
  Propagation(const Site& site, Solution& solution)
      : site_(site),
        edges_(solution.edges),
        boxes_(site),
        unlinked_have_arrows_(solution.unlinked_have_arrows) {}

  // Returns whether anything was learnt.
  bool revise(const Sheet& sheet, SheetState& state) {
    Walk& walk = *state.walk;
    boxes_.turn_to(sheet);
    std::vector<Walk::Step> latest(sheet.size(), Walk::kNoStep);
    std::vector<Arrow> possible;
    edges_.on_sheet(sheet, boxes_, [&](Arrow arrow, const Edge& edge) {
      if (edge.standing == Standing::Possible) possible.push_back(arrow);
      if (edge.is_certain()) latest[arrow.to] = std::min(latest[arrow.to], walk.step(arrow.from));
    });
    const std::vector<bool> was_owned = owned_boxes(sheet, walk);
    state.disagrees = !walk.narrow(std::move(latest), [&](Arrow arrow) {
      return was_owned[arrow.to] ? walk.owner(arrow.to) == arrow.from : allows(sheet, arrow);
    });
    if (state.disagrees) return false;

    bool changed = false;
    for (BoxIndex box = 1; box < sheet.size(); ++box) {
      if (was_owned[box] || !walk.owner(box)) continue;
      changed |= take_arrow(site_, sheet, {*walk.owner(box), box}, Standing::Proved, edges_);
    }
    for (const Arrow arrow : possible) {
      if (walk.admits(arrow) || walk.admits_cycle(arrow)) continue;
      edges_.rule_out(sheet.includer(arrow), sheet.included(arrow));
      changed = true;
    }
    return changed;
  }

 private:
  static std::vector<bool> owned_boxes(const Sheet& sheet, const Walk& walk) {
    std::vector<bool> owned(sheet.size());
    for (BoxIndex box = 1; box < sheet.size(); ++box) owned[box] = walk.owner(box).has_value();
    return owned;
  }

  bool allows(const Sheet& sheet, Arrow arrow) const {
    const FileIndex includer = sheet.includer(arrow);
    const FileIndex included = sheet.included(arrow);
    if (!site_.is_named(sheet.files[arrow.from])) return unlinked_have_arrows_;
    if (!site_.is_named(includer)) return true;
    if (site_.is_named(included)) return edges_.standing(includer, included) != Standing::Absent;
    if (!edges_.is_closed(includer, Direction::Includes)) return true;
    return std::ranges::any_of(edges_.from(includer), [&](const Edge& edge) {
      if (site_.is_named(edge.to)) return site_.named[edge.to].external;
      return edge.standing != Standing::Absent &&
             are_alike(site_.rect_of(edge.to), sheet.boxes[arrow.to].rect);
    });
  }

  const Site& site_;
  Edges& edges_;
  BoxLookup boxes_;
  bool unlinked_have_arrows_;
};

}  // namespace

Solution prove(const Site& site) {
  Solution solution = prove_alone(site, true);
  prove_together(site, solution);
  const auto disagreeing = std::ranges::count(solution.sheets, true, &SheetState::disagrees);
  if (disagreeing * 10 <= std::ssize(site.sheets)) return solution;
  solution = prove_alone(site, false);
  for (SheetState& state : solution.sheets) state.disagrees = true;
  return solution;
}

void prove_together(const Site& site, Solution& solution) {
  // Real sites need three or four rounds; the limit keeps the time linear on any input.
  constexpr int kMaxRounds = 12;
  Propagation propagation(site, solution);
  bool changed = true;
  for (int round = 0; changed && round < kMaxRounds; ++round) {
    changed = false;
    for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
      SheetState& state = solution.sheets[index];
      if (state.walk && !state.disagrees) changed |= propagation.revise(site.sheets[index], state);
    }
  }
}

bool are_alike(const Rect& a, const Rect& b) {
  return std::abs(a.width() - b.width()) <= 1 && std::abs(a.height() - b.height()) <= 1;
}

}  // namespace incgraph::doxygen
