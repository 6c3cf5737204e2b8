#include "libgraph/doxygen/infer/prior.hpp"

#include <algorithm>
#include <cmath>

namespace incgraph::infer {

Prior::Prior(const Layout& layout, const Hints& hints) : layout_(layout), known_(layout.size()) {
  for (const Arrow arrow : hints.present) known_[arrow.from].present.push_back(arrow.to);
  for (const Arrow arrow : hints.absent) known_[arrow.from].absent.push_back(arrow.to);
  for (const BoxIndex box : hints.complete) known_[box].complete = true;
  for (Known& known : known_) {
    std::ranges::sort(known.present);
    std::ranges::sort(known.absent);
  }
}

Hint Prior::hint(Node from, Node to) const {
  const Known& known = known_[layout_.places[from].box];
  const Place& target = layout_.places[to];
  if (std::ranges::binary_search(known.present, target.box)) return Hint::Present;
  const bool absent =
      (known.complete && target.linked) || std::ranges::binary_search(known.absent, target.box);
  return absent ? Hint::Absent : Hint::None;
}

float Prior::odds(Node from, Node to) const {
  // Not 0: a hint may come from another release, and HIDE_UNDOC_RELATIONS=NO gives unlinked boxes arrows.
  constexpr float kAlmostNever = 1e-4F;
  const Hint known = hint(from, to);
  if (known == Hint::Present) return 1;
  // Graphviz keeps arrows short.
  const auto rows = static_cast<float>(layout_.row(to) - layout_.row(from));
  const float nearness = 1 / (rows * (rows + std::abs(layout_.x(to) - layout_.x(from)) / 4));
  return known == Hint::Absent || !layout_.places[from].linked ? kAlmostNever * nearness : nearness;
}

}  // namespace incgraph::infer
