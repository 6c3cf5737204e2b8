#include "libgraph/doxygen/solve/match.hpp"

#include <algorithm>
#include <ranges>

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
  arrows.reserve(sheet.size());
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
std::vector<bool> upper_levels(const Sheet& sheet, const std::vector<Arrow>& arrows) {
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
    by_width_.clear();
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
    const Standing standing = sheet().states_arrows() ? Standing::Stated : Standing::Derived;
    slots_.clear();
    bool has_unsure_slot = false;
    for (const Edge& edge : edges_.from(includer)) {
      if (site_.is_named(edge.to) || edge.standing == Standing::Absent) continue;
      slots_.push_back(edge.to);
      has_unsure_slot |= edge.standing < standing;
    }
    if (match_in_source_order(targets)) return;
    for (const FileIndex target : targets) {
      auto slot = std::ranges::find_if(slots_, [&](FileIndex each) { return are_one(each, target); });
      if (slot != slots_.end()) {
        if (!may_guess_ && has_unsure_slot) edges_.raise(includer, {*slot, standing});
        continue;
      }
      std::vector<FileIndex>& fitting = fitting_ = slots_;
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

  // A slot that is not yet known to be on the sheet, and a box there that it may be.
  struct Option {
    BoxIndex includer, box;
    Edge slot;
  };

  void find_slots() {
    const Walk& walk = *state().walk;
    options_.clear();
    is_held_.assign(sheet().size(), false);
    std::vector<bool> row_is_open(sheet().size() + 1);
    for (BoxIndex box = 0; box < sheet().size(); ++box) {
      const FileIndex file = sheet().files[box];
      if (!site_.is_named(file)) continue;
      if (site_.is_listed(file) || !edges_.is_closed(file, Direction::Includes))
        row_is_open[walk.row(box)] = true;
      for (const Edge& slot : edges_.from(file)) {
        if (!site_.is_named(slot.to) && slot.standing != Standing::Absent) list_options(box, slot);
      }
    }
    if (options_.empty()) return;
    if (!may_guess_ && !solution_.unlinked_have_arrows) match_by_rows(row_is_open);
    const std::vector<bool> complete = complete_boxes();
    for (auto first = options_.begin(), last = first; first != options_.end(); first = last) {
      while (last != options_.end() && last->includer == first->includer && last->slot.to == first->slot.to)
        ++last;
      if (complete[first->includer] && first->slot.is_present()) match_slot({first, last});
    }
    has_doubts_ |= std::ranges::any_of(options_, [&](const Option& option) {
      return matches_.may_join(option.slot.to, sheet().files[option.box]);
    });
  }

  void list_options(BoxIndex includer, const Edge& slot) {
    const Walk& walk = *state().walk;
    if (const FileIndex twin = matches_.twin_on(slot.to, index_); twin != kNone) {
      const BoxIndex box = site_.place_of(twin).box;
      if (walk.row(box) == walk.row(includer) + 1) is_held_[box] = true;
      return;
    }
    if (by_width_.empty()) sort_by_width();
    const int width = site_.rect_of(slot.to).width();
    auto each = std::ranges::lower_bound(by_width_, std::pair(width - 1, kRoot));
    for (; each != by_width_.end() && each->first <= width + 1; ++each) {
      const BoxIndex box = each->second;
      if (walk.admits({includer, box}) && matches_.may_join(slot.to, sheet().files[box])) {
        options_.push_back({includer, box, slot});
      }
    }
  }

  void sort_by_width() {
    for (BoxIndex box = 1; box < sheet().size(); ++box) {
      if (!site_.is_named(sheet().files[box])) by_width_.emplace_back(sheet().boxes[box].rect.width(), box);
    }
    std::ranges::sort(by_width_);
  }

  bool is_tight(const Option& option) const {
    return !is_held_[option.box] && state().walk->row(option.box) == state().walk->row(option.includer) + 1;
  }

  // Graphviz keeps arrows short, so a leaf hangs from a box in the row just above it.
  void match_by_rows(const std::vector<bool>& row_is_open) {
    std::vector<const Option*> tight;
    for (const Option& option : options_) {
      if (is_tight(option) && !row_is_open[state().walk->row(option.includer)]) tight.push_back(&option);
    }
    std::ranges::stable_sort(tight, {}, &Option::box);
    for (auto first = tight.begin(), last = first; first != tight.end(); first = last) {
      const auto& [includer, box, slot] = **first;
      bool is_only = true;
      for (; last != tight.end() && (*last)->box == box; ++last)
        is_only &= are_one((*last)->slot.to, slot.to);
      if (is_only && matches_.may_join(slot.to, sheet().files[box])) join(slot.to, sheet().files[box]);
    }
  }

  void match_slot(std::span<const Option> all) {
    std::vector<Option> options(all.begin(), all.end());
    const Edge slot = all[0].slot;
    std::erase_if(options,
                  [&](const Option& each) { return !matches_.may_join(slot.to, sheet().files[each.box]); });
    if (options.empty() || (!may_guess_ && (options.size() > 1 || !slot.is_certain()))) return;
    // A box that hangs from nothing yet needs an includer; else the commonest header is the best bet.
    const Option best = std::ranges::max(options, {}, [&](const Option& each) {
      const std::uint32_t count = matches_.count(sheet().files[each.box]);
      return std::tuple(is_tight(each), count == 1, count);
    });
    if (is_tight(best)) is_held_[best.box] = true;
    join(slot.to, sheet().files[best.box], may_guess_ ? confidence_among(options.size()) : 1);
  }

  std::vector<bool> complete_boxes() {
    if (!state().may_be_cut || solution_.is_cut_by_depth)
      return std::vector(sheet().size(), !state().may_be_cut);
    boxes_.turn_to(sheet());
    return upper_levels(sheet(), edges_.present_on(sheet(), boxes_));
  }

  const Site& site_;
  const Solution& solution_;
  Edges& edges_;
  Matches& matches_;
  BoxLookup boxes_;
  std::vector<FileIndex> slots_, fitting_;
  std::vector<Option> options_;
  std::vector<std::pair<int, BoxIndex>> by_width_;
  std::vector<bool> is_held_;  // By box: it is known to hang from the row above.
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
  for (const SheetIndex index : std::views::reverse(pending)) matcher.match(index, true);
}

}  // namespace incgraph::doxygen
