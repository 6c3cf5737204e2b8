#include "libgraph/doxygen/solve/match.hpp"

#include <algorithm>

#include "libgraph/base/groups.hpp"

namespace incgraph::doxygen {
namespace {

// That two boxes of one size, which one file includes on two sheets, are the same.
constexpr float kSameSizeAndIncluder = 0.9F;

float confidence_among(std::size_t candidates) {
  return std::min(kSameSizeAndIncluder, 1.0F / static_cast<float>(candidates));
}

// The arrows to unnamed boxes that the sheet itself shows, by their first box.
std::vector<Arrow> known_arrows(const Site& site, const Sheet& sheet, const std::optional<Walk>& walk) {
  std::vector<Arrow> arrows = sheet.arrows;
  std::ranges::stable_sort(arrows, {}, &Arrow::from);
  for (BoxIndex box = 1; walk && box < sheet.size(); ++box) {
    if (!site.is_named(sheet.files[box]) && walk->owner(box)) arrows.push_back({*walk->owner(box), box});
  }
  std::erase_if(arrows, [&](Arrow arrow) {
    const FileIndex includer = sheet.files[arrow.from];
    return site.is_named(sheet.files[arrow.to]) || !site.is_named(includer) || site.is_listed(includer);
  });
  return arrows;
}

// Doxygen fills a cut sheet breadth first, so all but the last two levels have all their arrows.
std::vector<bool> complete_boxes(const Sheet& sheet, const std::vector<Arrow>& arrows) {
  const Groups<> out(sheet.size(), arrows.size(), [&](std::uint32_t arrow) { return arrows[arrow].from; });
  std::vector<std::uint32_t> level(sheet.size(), kNone);
  level[kRoot] = 0;
  std::vector<BoxIndex> queue{kRoot};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const std::uint32_t arrow : out[queue[next]]) {
      const BoxIndex target = arrows[arrow].to;
      if (level[target] != kNone) continue;
      level[target] = level[queue[next]] + 1;
      queue.push_back(target);
    }
  }
  std::vector<bool> complete(sheet.size());
  for (const BoxIndex box : queue) complete[box] = level[box] + 2 <= level[queue.back()];
  return complete;
}

class Matcher {
 public:
  Matcher(const Site& site, Solution& solution)
      : site_(site), solution_(solution), edges_(solution.edges), matches_(solution.matches), boxes_(site) {}

  // Returns whether the sheet has boxes or slots left to match.
  bool match(SheetIndex index, bool may_guess) {
    index_ = index;
    may_guess_ = may_guess;
    has_doubts_ = false;
    const std::vector<Arrow> arrows = known_arrows(site_, sheet(), state().walk);
    std::vector<FileIndex> targets;
    for (auto arrow = arrows.begin(); arrow != arrows.end();) {
      const BoxIndex from = arrow->from;
      for (targets.clear(); arrow != arrows.end() && arrow->from == from; ++arrow) {
        targets.push_back(sheet().files[arrow->to]);
      }
      match_targets(sheet().files[from], targets);
    }
    if (state().walk && !state().disagrees) find_slots();
    return has_doubts_;
  }

  std::size_t joins() const { return joins_; }

 private:
  const Sheet& sheet() const { return site_.sheets[index_]; }
  const SheetState& state() const { return solution_.sheets[index_]; }

  void join(FileIndex a, FileIndex b, float confidence = 1) {
    matches_.join(a, b, confidence);
    ++joins_;
  }

  bool are_one(FileIndex a, FileIndex b) const { return matches_.leader(a) == matches_.leader(b); }

  bool has_all_slots(FileIndex file) const {
    const SheetIndex own = site_.named[file].own_sheet(Direction::Includes);
    return own != kNone && edges_.is_closed(file, Direction::Includes);
  }

  void match_targets(FileIndex includer, const std::vector<FileIndex>& targets) {
    const Standing standing = sheet().states_arrows() ? Standing::Stated : Standing::Proved;
    slots_.clear();
    for (const Edge& edge : edges_.from(includer)) {
      if (!site_.is_named(edge.to) && edge.standing != Standing::Absent) slots_.push_back(edge.to);
    }
    if (match_in_source_order(targets)) return;
    for (const FileIndex target : targets) {
      auto slot = std::ranges::find_if(slots_, [&](FileIndex each) { return are_one(each, target); });
      if (slot != slots_.end()) {
        if (!may_guess_) edges_.raise(includer, {*slot, standing});
        continue;
      }
      std::vector<FileIndex> fitting = slots_;
      std::erase_if(fitting, [&](FileIndex each) { return !matches_.may_join(each, target); });
      if (fitting.empty()) {
        if (standing == Standing::Stated || !has_all_slots(includer))
          edges_.raise(includer, {target, standing});
      } else if (has_all_slots(includer) &&
                 (fitting.size() == 1 || keep_their_order(fitting, targets, target))) {
        join(fitting[0], target, may_guess_ ? kSameSizeAndIncluder : 1);
        edges_.raise(includer, {fitting[0], standing});
      } else if (may_guess_) {
        join(fitting[0], target, confidence_among(fitting.size()));
        edges_.raise(includer, {target, standing});
      } else {
        has_doubts_ = true;
      }
    }
  }

  bool match_in_source_order(const std::vector<FileIndex>& targets) {
    const auto is_in_order = [](const Sheet& each) { return each.states_arrows() && each.source_order; };
    const auto fits = [&](FileIndex slot, FileIndex target) {
      const SheetIndex from = site_.place_of(slot).sheet;
      return from == site_.place_of(slots_[0]).sheet && is_in_order(site_.sheets[from]) &&
             (are_one(slot, target) || matches_.may_join(slot, target));
    };
    if (!is_in_order(sheet()) || !std::ranges::equal(slots_, targets, fits)) return false;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (matches_.may_join(slots_[i], targets[i])) join(slots_[i], targets[i]);
    }
    return true;
  }

  // Nothing else below a file includes the slots in its first row, so they are met in the same order on
  // every sheet where the file owns them all.
  bool keep_their_order(const std::vector<FileIndex>& slots, const std::vector<FileIndex>& targets,
                        FileIndex target) const {
    const auto is_in_first_row = [&](FileIndex slot) {
      const auto [own, box] = site_.place_of(slot);
      return solution_.sheets[own].walk && solution_.sheets[own].walk->row(box) == 1;
    };
    std::vector<FileIndex> alike = targets;
    std::erase_if(alike, [&](FileIndex each) {
      return std::ranges::none_of(slots, [&](FileIndex slot) { return matches_.may_join(slot, each); });
    });
    const auto fits = [&](FileIndex slot, FileIndex each) { return matches_.may_join(slot, each); };
    return state().walk && alike[0] == target && std::ranges::equal(slots, alike, fits) &&
           std::ranges::all_of(slots, is_in_first_row);
  }

  void find_slots() {
    std::vector<BoxIndex> unnamed;
    for (BoxIndex box = 1; box < sheet().size(); ++box) {
      if (!site_.is_named(sheet().files[box])) unnamed.push_back(box);
    }
    const auto width = [&](BoxIndex box) { return sheet().boxes[box].rect.width(); };
    std::ranges::sort(unnamed, {}, [&](BoxIndex box) { return std::pair(width(box), box); });
    std::vector<bool> complete(sheet().size(), true);
    if (state().may_be_cut) {
      boxes_.turn_to(sheet());
      complete = complete_boxes(sheet(), edges_.present_on(sheet(), boxes_));
    }
    for (BoxIndex box = 1; box < sheet().size(); ++box) {
      if (!complete[box]) continue;
      for (const Edge& slot : edges_.from(sheet().files[box])) {
        if (site_.is_named(slot.to) || !slot.is_present() || matches_.is_on(slot.to, index_)) continue;
        const int wanted = site_.rect_of(slot.to).width();
        find_slot(box, slot,
                  {std::ranges::lower_bound(unnamed, wanted - 1, {}, width),
                   std::ranges::upper_bound(unnamed, wanted + 1, {}, width)});
      }
    }
  }

  void find_slot(BoxIndex includer, const Edge& slot, std::span<const BoxIndex> alike) {
    std::vector<FileIndex> fitting;
    for (const BoxIndex box : alike) {
      const FileIndex file = sheet().files[box];
      if (state().walk->admits({includer, box}) && matches_.may_join(slot.to, file)) fitting.push_back(file);
    }
    if (fitting.size() == 1 && slot.is_certain() && !may_guess_) return join(slot.to, fitting[0]);
    has_doubts_ |= !fitting.empty();
    if (fitting.empty() || !may_guess_) return;
    // A box that matches nothing yet needs an includer; else the commonest header is the best bet.
    const auto appeal = [&](FileIndex file) {
      return std::pair(matches_.count(file) == 1, matches_.count(file));
    };
    join(slot.to, std::ranges::max(fitting, {}, appeal), confidence_among(fitting.size()));
  }

  const Site& site_;
  const Solution& solution_;
  Edges& edges_;
  Matches& matches_;
  BoxLookup boxes_;
  std::vector<FileIndex> slots_;
  SheetIndex index_ = 0;
  std::size_t joins_ = 0;
  bool may_guess_ = false;
  bool has_doubts_ = false;
};

}  // namespace

void match_unnamed(const Site& site, Solution& solution) {
  constexpr int kMaxRounds = 12;
  std::vector<SheetIndex> pending;
  for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
    if (site.sheets[index].shows_includes() && !solution.sheets[index].settled) pending.push_back(index);
  }
  Matcher matcher(site, solution);
  for (int round = 0; round < kMaxRounds; ++round) {
    const std::size_t before = matcher.joins();
    std::erase_if(pending, [&](SheetIndex index) { return !matcher.match(index, false); });
    if (matcher.joins() == before) break;
  }
  // On a large sheet, a guess has the fewest ways to go wrong.
  for (auto index = pending.rbegin(); index != pending.rend(); ++index) matcher.match(*index, true);
}

}  // namespace incgraph::doxygen
