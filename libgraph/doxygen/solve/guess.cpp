#include "libgraph/doxygen/solve/guess.hpp"

#include <algorithm>
#include <map>
#include <queue>

#include "libgraph/base/groups.hpp"
#include "libgraph/base/parallel.hpp"
#include "libgraph/base/progress.hpp"
#include "libgraph/doxygen/solve/hints.hpp"

namespace incgraph::doxygen {
namespace {

using infer::Finding;

constexpr float kMostConfidence = 0.99F;

struct Guesses {
  SheetIndex sheet;
  std::vector<Finding> findings;
};

std::vector<Guesses> guess_each(const Site& site, const Solution& solution) {
  std::vector<BoxLookup> lookups(thread_count(), BoxLookup(site));
  std::vector<Guesses> all(site.sheets.size());
  std::vector<std::vector<Arrow>> absent = absent_arrows(site, solution);
  Progress progress("solving maps", all.size());
  parallel_for(all.size(), [&](std::size_t index, std::size_t worker) {
    const Sheet& sheet = site.sheets[index];
    all[index].sheet = static_cast<SheetIndex>(index);
    if (!solution.sheets[index].settled && !sheet.states_arrows()) {
      BoxLookup& boxes = lookups[worker];
      boxes.turn_to(sheet);
      if (needs_guess(site, solution, all[index].sheet, boxes)) {
        all[index].findings = infer_sheet(site, solution, sheet, boxes, std::move(absent[index]));
      }
    }
    progress.advance();
  });
  std::erase_if(all, [](const Guesses& guesses) { return guesses.findings.empty(); });
  return all;
}

// What a listed file includes is in the graph under its name, and must not come in again as a box.
void drop_listed(const Site& site, Guesses& guesses) {
  const Sheet& sheet = site.sheets[guesses.sheet];
  std::erase_if(guesses.findings, [&](const Finding& finding) {
    return site.is_listed(sheet.includer(finding.arrow)) && !site.is_named(sheet.included(finding.arrow));
  });
}

// Unnamed boxes of one size that one file includes on different sheets are taken for one, surest first.
void match_by_includer(const Site& site, const Edges& edges, const std::vector<Guesses>& all,
                       Matches& matches) {
  struct Claim {
    FileIndex includer, box;
    float confidence;
  };
  std::vector<Claim> claims;
  for (const auto& [index, findings] : all) {
    const Sheet& sheet = site.sheets[index];
    for (const Finding& finding : findings) {
      const Claim claim{sheet.includer(finding.arrow), sheet.included(finding.arrow), finding.confidence};
      if (!site.is_named(claim.box) && site.is_named(claim.includer)) claims.push_back(claim);
    }
  }
  std::ranges::stable_sort(claims, std::greater(), &Claim::confidence);
  std::vector<std::vector<FileIndex>> slots(site.named.size());
  for (FileIndex file = 0; file < site.named.size(); ++file) {
    for (const Edge& edge : edges.from(file)) {
      if (edge.is_present() && !site.is_named(edge.to)) slots[file].push_back(edge.to);
    }
  }
  for (const auto [includer, box, confidence] : claims) {
    std::vector<FileIndex>& known = slots[includer];
    if (std::ranges::any_of(known,
                            [&](FileIndex slot) { return matches.leader(slot) == matches.leader(box); }))
      continue;
    const auto twin =
        std::ranges::find_if(known, [&](FileIndex slot) { return matches.may_join(slot, box); });
    if (twin == known.end()) {
      known.push_back(box);
    } else {
      matches.join(*twin, box, std::min(confidence, 0.9F));
    }
  }
}

struct Tally {
  float confidence = 0;  // Summed over the sheets that have guessed the edge.
  int votes = 0;
  int sheets = 0;  // Those that show both files.
  bool refuted = false;

  // A sheet that does not guess an edge still leaves it some chance.
  float mean() const {
    return (confidence + 0.15F * static_cast<float>(sheets - votes)) / static_cast<float>(sheets);
  }
  bool wins() const { return !refuted && (votes == sheets || mean() >= 0.35F); }
};

void vote(const Site& site, Solution& solution, const std::vector<Guesses>& all) {
  Edges& edges = solution.edges;
  std::vector<std::map<FileIndex, Tally>> tallies(site.file_count());
  for (const auto& [index, findings] : all) {
    const Sheet& sheet = site.sheets[index];
    for (const auto& [arrow, proved, confidence] : findings) {
      const FileIndex includer = sheet.includer(arrow);
      const FileIndex included = sheet.included(arrow);
      const Standing standing = edges.standing(includer, included);
      // A box that stands for those of other sheets may do so by a guess.
      const bool is_own_box = site.is_named(included) || site.place_of(included).sheet == index;
      if (proved && solution.sheets[index].walk && is_own_box && standing != Standing::Absent) {
        edges.raise(includer, {included, Standing::Proved});
      }
      if (standing != Standing::Open && standing != Standing::Possible) continue;
      tallies[includer][included].confidence += confidence;
      ++tallies[includer][included].votes;
    }
  }
  BoxLookup boxes(site);
  for (const Guesses& guesses : all) {
    const Sheet& sheet = site.sheets[guesses.sheet];
    const std::optional<Walk>& walk = solution.sheets[guesses.sheet].walk;
    boxes.turn_to(sheet);
    for (BoxIndex box = 0; box < sheet.size(); ++box) {
      for (auto& [included, tally] : tallies[sheet.files[box]]) {
        const BoxIndex other = boxes[included];
        if (other == kNone) continue;
        ++tally.sheets;
        tally.refuted |=
            walk && !walk->admits(sheet.shows_includes() ? Arrow{box, other} : Arrow{other, box});
      }
    }
  }
  for (FileIndex file = 0; file < tallies.size(); ++file) {
    for (const auto& [included, tally] : tallies[file]) {
      if (tally.wins())
        edges.raise(file, {included, Standing::Inferred, std::min(tally.mean(), kMostConfidence)});
    }
  }
}

// Takes back the fewest and best of the sheet's outvoted guesses by which its root reaches every box.
void reconnect(const Sheet& sheet, const BoxLookup& boxes, const std::vector<Finding>& findings,
               Edges& edges) {
  constexpr float kPresent = 2;
  std::vector<std::pair<float, Arrow>> arrows;
  for (const Arrow arrow : edges.present_on(sheet, boxes)) arrows.emplace_back(kPresent, arrow);
  for (const auto& [arrow, proved, confidence] : findings) {
    const bool is_absent = edges.standing(sheet.includer(arrow), sheet.included(arrow)) == Standing::Absent;
    arrows.emplace_back(std::min(confidence, kMostConfidence) * (is_absent ? 0.1F : 1), arrow);
  }
  const Groups<> out(sheet.size(), arrows.size(),
                     [&](std::uint32_t index) { return arrows[index].second.from; });
  std::vector<bool> reached(sheet.size());
  std::priority_queue<std::pair<float, Arrow>> best;
  for (best.push({kPresent, {kRoot, kRoot}}); !best.empty();) {
    const auto [weight, arrow] = best.top();
    best.pop();
    if (reached[arrow.to]) continue;
    reached[arrow.to] = true;
    if (weight < kPresent)
      edges.raise(sheet.includer(arrow), {sheet.included(arrow), Standing::Inferred, weight});
    for (const std::uint32_t next : out[arrow.to]) {
      if (!reached[arrows[next].second.to]) best.push(arrows[next]);
    }
  }
}

}  // namespace

void guess(Site& site, Solution& solution) {
  std::vector<Guesses> all = guess_each(site, solution);
  if (all.empty()) return;
  for (Guesses& guesses : all) drop_listed(site, guesses);
  match_by_includer(site, solution.edges, all, solution.matches);
  solution.matches.apply(site, solution.edges);
  vote(site, solution, all);
  BoxLookup boxes(site);
  for (const auto& [index, findings] : all) {
    boxes.turn_to(site.sheets[index]);
    reconnect(site.sheets[index], boxes, findings, solution.edges);
  }
}

}  // namespace incgraph::doxygen
