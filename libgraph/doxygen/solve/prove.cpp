#include "libgraph/doxygen/solve/prove.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include "libgraph/base/parallel.hpp"
#include "libgraph/model/digraph.hpp"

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
  // A cycle can upset the rows of a sheet here and there; that setting upsets many.
  std::size_t upset = 0;
  for (std::size_t index = 0; index < states.size(); ++index) {
    upset += needs_walk(index) && !states[index].walk && walk_alone(site, site.sheets[index], true) ? 1 : 0;
  }
  if (upset * 100 > states.size()) find_all(true);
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

Solution prove_runs(const Site& site, bool together) {
  Solution solution(site);
  take_lists(site, solution.edges);
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    solution.sheets[index].settled = is_settled(site, site.sheets[index]);
  }
  find_walks(site, solution);
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    const SheetState& state = solution.sheets[index];
    for (BoxIndex box = 1; state.walk && box <= state.walk->sure_run(); ++box) {
      take_arrow(site, sheet, {kRoot, box}, Standing::Proved, solution.edges);
    }
    if (state.settled && !sheet.labelled) continue;
    for (const Arrow arrow : sheet.arrows) take_arrow(site, sheet, arrow, Standing::Stated, solution.edges);
  }
  bound_by_runs(site, solution, together);
  return solution;
}

class Propagation {
 public:
  Propagation(const Site& site, Solution& solution)
      : site_(site),
        solution_(solution),
        edges_(solution.edges),
        boxes_(site),
        changed_at_(site.file_count(), now_),
        revised_at_(site.sheets.size()) {}

  // Returns whether anything was learnt.
  bool revise_all() {
    bool learnt = false;
    for (SheetIndex index = 0; index < site_.sheets.size(); ++index) {
      SheetState& state = solution_.sheets[index];
      const Sheet& sheet = site_.sheets[index];
      if (!state.walk || state.disagrees || (state.is_checked && !may_narrow(index))) continue;
      revised_at_[index] = ++now_;
      boxes_.turn_to(sheet);
      learnt |= revise(sheet, state);
    }
    return learnt;
  }

 private:
  bool may_narrow(SheetIndex index) const {
    const Sheet& sheet = site_.sheets[index];
    const Walk& walk = *solution_.sheets[index].walk;
    for (BoxIndex box = 1; box < sheet.size(); ++box) {
      if (walk.owner(box)) continue;
      const auto is_news = [&](BoxIndex each) { return changed_at_[sheet.files[each]] > revised_at_[index]; };
      if (is_news(box) || walk.any_owner(box, is_news)) return true;
    }
    return false;
  }

  bool revise(const Sheet& sheet, SheetState& state) {
    Walk& walk = *state.walk;
    latest_.assign(sheet.size(), Walk::kNoStep);
    std::vector<Arrow> possible;
    edges_.on_sheet(sheet, boxes_, [&](Arrow arrow, const Edge& edge) {
      if (edge.standing == Standing::Possible) possible.push_back(arrow);
      if (edge.is_certain()) latest_[arrow.to] = std::min(latest_[arrow.to], walk.step(arrow.from));
    });
    const auto is_known = [&](Arrow arrow) { return latest_[arrow.to] == walk.step(arrow.from); };
    state.disagrees =
        !walk.narrow(latest_, [&](Arrow arrow) { return is_known(arrow) || allows(sheet, arrow); });
    state.is_checked = true;
    if (state.disagrees) return false;

    bool learnt = false;
    const auto learn = [&](Arrow arrow) {
      changed_at_[sheet.files[arrow.from]] = changed_at_[sheet.files[arrow.to]] = now_;
      learnt = true;
    };
    for (BoxIndex box = 1; box < sheet.size(); ++box) {
      if (!walk.owner(box)) continue;
      const Arrow arrow{*walk.owner(box), box};
      if (!is_known(arrow) && take_arrow(site_, sheet, arrow, Standing::Derived, edges_)) learn(arrow);
    }
    for (const Arrow arrow : possible) {
      if (walk.admits(arrow) || walk.admits_cycle(arrow)) continue;
      edges_.rule_out(sheet.includer(arrow), sheet.included(arrow));
      learn(arrow);
    }
    return learnt;
  }

  bool allows(const Sheet& sheet, Arrow arrow) const {
    const FileIndex includer = sheet.includer(arrow);
    const FileIndex included = sheet.included(arrow);
    if (!site_.is_named(sheet.files[arrow.from])) return solution_.unlinked_have_arrows;
    if (!site_.is_named(includer)) return true;
    if (site_.is_named(included)) return edges_.standing(includer, included) != Standing::Absent;
    if (!edges_.is_closed(includer, Direction::Includes)) return true;
    return std::ranges::any_of(edges_.from(includer), [&](const Edge& edge) {
      if (site_.is_named(edge.to)) return site_.named[edge.to].external;
      return edge.standing != Standing::Absent &&
             have_one_size(site_.rect_of(edge.to), sheet.boxes[arrow.to].rect);
    });
  }

  const Site& site_;
  Solution& solution_;
  Edges& edges_;
  BoxLookup boxes_;
  std::vector<Walk::Step> latest_;
  std::uint32_t now_ = 1;
  std::vector<std::uint32_t> changed_at_;  // By file.
  std::vector<std::uint32_t> revised_at_;  // By sheet.
};

// Graphviz breaks a cycle by turning an arrow round, and not always the one that Doxygen's walk met last.
// So a sheet with a cycle may break the rule of the rows, and is no sign that anything is wrong.
void find_strangers(const Site& site, Solution& solution) {
  BoxLookup boxes(site);
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    const Sheet& sheet = site.sheets[index];
    SheetState& state = solution.sheets[index];
    if (state.walk ? !state.disagrees : state.settled || sheet.states_arrows()) continue;
    boxes.turn_to(sheet);
    std::vector<Arc> arcs;
    for (const Arrow arrow : solution.edges.present_on(sheet, boxes)) arcs.emplace_back(arrow.from, arrow.to);
    std::ranges::sort(arcs);
    state.is_stranger = Digraph(sheet.size(), arcs).strong_components().count == sheet.size();
  }
}

}  // namespace

Solution prove(const Site& site) {
  Solution solution = prove_runs(site, true);
  prove_together(site, solution);
  find_strangers(site, solution);
  const auto is_foreign = [](const SheetState& state) { return state.is_stranger && state.disagrees; };
  if (std::ranges::count_if(solution.sheets, is_foreign) * 10 <= std::ssize(site.sheets)) return solution;
  solution = prove_runs(site, false);
  for (SheetState& state : solution.sheets) state.disagrees = state.is_stranger = !state.settled;
  return solution;
}

void prove_together(const Site& site, Solution& solution) {
  // Real sites need three or four rounds; the limit keeps the time linear on any input.
  constexpr int kMaxRounds = 12;
  Propagation propagation(site, solution);
  for (int round = 0; round < kMaxRounds && propagation.revise_all();) ++round;
}

}  // namespace incgraph::doxygen
