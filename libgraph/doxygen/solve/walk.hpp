// What the rows, the numbers and the order of one map say about its arrows.
//
// Doxygen numbers the boxes depth first. Graphviz then takes them by number and writes the unwritten targets
// of each, ascending. So every box has an *owner*, the lowest-numbered box with an arrow to it; the owners
// ascend along the areas, strictly wherever the numbers descend; and an owner *encloses* its box: it lies
// above it and above all that is numbered in between. That leaves each box a range of owners, which whatever
// is learnt elsewhere narrows.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

class Walk {
 public:
  // A box's place in the order of the numbers.
  using Step = std::uint32_t;

  // None when the boxes do not stand in rows below the root.
  static std::optional<Walk> of(const Drawing& drawing);

  bool is_numbered() const { return numbered_; }
  int row(BoxIndex box) const { return places_[box].row; }
  Step step(BoxIndex box) const { return places_[box].step; }

  // The root has arrows to the boxes from 1 to sure_run(), and to none after possible_run(). Neither rests on
  // owners enclosing their boxes.
  BoxIndex sure_run() const { return sure_run_; }
  BoxIndex possible_run() const;

  std::optional<BoxIndex> owner(BoxIndex box) const {
    const Place& place = places_[box];
    return place.first_owner == place.last_owner ? std::optional(box_at_[place.last_owner]) : std::nullopt;
  }

  template <class Test>
  bool any_owner(BoxIndex box, Test test) const {
    if (!numbered_) return false;
    const Place& place = places_[box];
    for (Step owner = place.last_owner; owner != kNoStep && owner >= place.first_owner;
         owner = enclosing_[owner]) {
      if (test(box_at_[owner])) return true;
    }
    return false;
  }

  // Whether the arrow can have been drawn, pointing down; and whether pointing up, to close a cycle.
  bool admits(Arrow arrow) const;
  bool admits_cycle(Arrow arrow) const { return encloses(arrow.to, arrow.from); }

  // Narrows the owners to those for which `allows(arrow)` holds, and to no later step than `latest` has for
  // each box. Returns false, and changes nothing, when that leaves a box without any.
  template <class Allows>
  bool narrow(std::vector<Step> latest, Allows allows) {
    if (!numbered_) return true;
    const auto count = static_cast<BoxIndex>(places_.size());
    for (BoxIndex box = count - 1; box > 0; --box) {
      std::int64_t limit = std::min(latest[box], places_[box].last_owner);
      if (box + 1 < count) limit = std::min(limit, std::int64_t{latest[box + 1]} - descends_at(box + 1));
      Step owner = enclosing_[step(box)];
      while (owner != kNoStep && (owner > limit || !allows(Arrow{box_at_[owner], box})))
        owner = enclosing_[owner];
      if (owner == kNoStep || owner < places_[box].first_owner) return false;
      latest[box] = owner;
    }
    for (BoxIndex box = 1; box < count; ++box) {
      Place& place = places_[box];
      const Step floor = std::max(place.first_owner, places_[box - 1].first_owner + descends_at(box));
      place.first_owner = place.last_owner = latest[box];
      for (Step owner = enclosing_[latest[box]]; owner != kNoStep && owner >= floor;
           owner = enclosing_[owner]) {
        if (allows(Arrow{box_at_[owner], box})) place.first_owner = owner;
      }
    }
    return true;
  }

  static constexpr Step kNoStep = ~Step{0};

 private:
  struct Place {
    int row = 0;
    Step step = 0;
    Step end = kNoStep;  // The first later step that is not below it.
    Step first_owner = 0;
    Step last_owner = kNoStep;
  };

  bool find_rows(const Drawing& drawing);
  void find_steps(const Drawing& drawing);
  void find_sure_run();
  bool encloses(BoxIndex outer, BoxIndex inner) const;
  Step descends_at(BoxIndex box) const { return step(box) < step(box - 1) ? 1 : 0; }

  std::vector<Place> places_;     // By box.
  std::vector<BoxIndex> box_at_;  // By step.
  std::vector<Step> enclosing_;   // By step: the nearest step that encloses it.
  BoxIndex sure_run_ = 0;
  bool numbered_ = false;
};

}  // namespace incgraph::doxygen
