// Recovers the arrows of one include map that lists only its boxes. The order and the numbers of
// the boxes prove some arrows; the rest are estimated from the way Graphviz placed the boxes.
// docs/inference.md has the method and its measured accuracy.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace incgraph::infer {

// A position in Drawing::boxes.
using BoxIndex = std::uint32_t;

struct Box {
  // The N of `nodeN`. The copy of a map inside a page has none.
  std::optional<std::uint32_t> number;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  bool linked = false;
  // Named like a source file, so hardly ever included.
  bool source = false;
};

struct Drawing {
  // In the order of the areas. The first is the root, also where the map leaves it out.
  std::vector<Box> boxes;
  // A `__dep__incl` map, whose boxes include the root.
  bool of_includers = false;
  // The map omits the root and all unlinked boxes, as Doxygen did up to 1.8.14. The first box then
  // only stands in for the root, and its contents are ignored.
  bool linked_only = false;
};

// An arrow as Graphviz was given it, leading away from the root: `from` includes `to`, or in a
// drawing of includers `to` includes `from`.
struct Arrow {
  BoxIndex from = 0;
  BoxIndex to = 0;

  auto operator<=>(const Arrow&) const = default;
};

// What other maps have shown. Hints steer the guesses but never make a proof.
struct Hints {
  std::vector<Arrow> present;
  std::vector<Arrow> absent;
  // Boxes whose every arrow to a linked box is in `present`.
  std::vector<BoxIndex> complete;
};

struct Finding {
  Arrow arrow;
  bool proved = false;
  // The probability that the arrow was drawn: 1 if proved, else less.
  float confidence = 0;
};

// The likeliest arrows, sorted, by which the root reaches every box. Any drawing gets an answer.
std::vector<Finding> infer_arrows(const Drawing& drawing, const Hints& hints = {});

}  // namespace incgraph::infer
