#include "libgraph/doxygen/infer/choose.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <random>
#include <utility>

#include "libgraph/base/groups.hpp"
#include "libgraph/doxygen/infer/matrix.hpp"

namespace incgraph::infer {
namespace {

// To be right about most and miss fewest, by F1, is to take what is likelier than half the F1 that one
// expects.
constexpr float kLikelyArrow = 0.42F;
constexpr float kLikelyReach = 0.4F;
// So many pairs of files that are rightly coupled make up for one wrong arrow.
constexpr float kPairsPerArrow = 12;
constexpr float kHopeless = 0.03F;

struct Choice {
  std::vector<Candidate> taken;
  // The likeliest first.
  std::vector<Candidate> left;
};

// Every box has an arrow into it. One with more arrows in than out sits right under one of them, and the
// other way round, or Graphviz would have moved it.
void hold_boxes(const Layout& layout, Choice& choice) {
  struct Arrows {
    int in = 0, out = 0;
    bool held_above = false, held_below = false;
  };
  std::vector<Arrows> boxes(layout.size());
  const auto count = [&](const Candidate& arrow) {
    ++boxes[arrow.to].in;
    ++boxes[arrow.from].out;
    if (layout.is_just_above(arrow.from, arrow.to))
      boxes[arrow.to].held_above = boxes[arrow.from].held_below = true;
  };
  std::ranges::for_each(choice.taken, count);
  std::vector<Candidate> left;
  for (const Candidate& arrow : choice.left) {
    const Arrows& from = boxes[arrow.from];
    const Arrows& to = boxes[arrow.to];
    const bool adrift = (!to.held_above && to.in > to.out) || (!from.held_below && from.out > from.in);
    const bool holds = adrift && !arrow.settled && layout.is_just_above(arrow.from, arrow.to);
    const bool needed = holds || to.in == 0;
    if (needed) count(arrow);
    (needed ? choice.taken : left).push_back(arrow);
  }
  choice.left = std::move(left);
}

// By [from][to], one bit for each of several graphs: whether the one reaches the other there, or is it.
using Reach = Matrix<std::uint32_t>;
constexpr int kGraphs = 32;
constexpr std::uint32_t kAllGraphs = ~0U;

void reach_on(Reach& reach, Node from, Node to, std::uint32_t graphs) {
  update_row(reach[from], std::as_const(reach)[to],
             [graphs](auto own, auto next) { return own | (next & graphs); });
}

template <class GraphsOf>
Reach reach_of(const Layout& layout, std::span<const Candidate> arrows, GraphsOf graphs_of) {
  Reach reach(layout.size());
  for (Node node = 0; node < layout.size(); ++node) reach[node][node] = kAllGraphs;
  const Groups<> by_row(layout.rows.size(), arrows.size(),
                        [&](std::uint32_t index) { return layout.row(arrows[index].from); });
  for (std::size_t row = layout.rows.size(); row-- > 0;) {
    for (const std::uint32_t index : by_row[row]) {
      const Candidate& arrow = arrows[index];
      if (const std::uint32_t graphs = graphs_of(arrow)) reach_on(reach, arrow.from, arrow.to, graphs);
    }
  }
  return reach;
}

// In graphs drawn at random by the beliefs; seeded, so that a map always gets the same answer.
Reach sample_reach(const Layout& layout, std::span<const Candidate> candidates) {
  std::minstd_rand random;
  return reach_of(layout, candidates, [&](const Candidate& arrow) {
    constexpr int kDither = 1024;
    const float share = arrow.probability * kGraphs + static_cast<float>(random() % kDither) / kDither;
    const int count = std::min(static_cast<int>(share), kGraphs);
    std::uint32_t graphs = count == kGraphs ? kAllGraphs : 0;
    while (std::popcount(graphs) < count) graphs |= 1U << (random() / kDither % kGraphs);
    return graphs;
  });
}

// Where a file surely reaches another, but by which of several arrows is unclear, each alone is unlikely.
// Leaving them all out would understate the coupling, so the likeliest is taken.
void complete_reach(const Layout& layout, std::span<const Candidate> candidates, Choice& choice) {
  const Reach likely = sample_reach(layout, candidates);
  Reach reach = reach_of(layout, choice.taken, [](const Candidate&) { return kAllGraphs; });
  std::vector<Node> above;
  std::vector<Node> below;
  for (const Candidate& arrow : choice.left) {
    if (arrow.probability < kHopeless) break;
    if (reach[arrow.from][arrow.to] != 0) continue;
    above.clear();
    below.clear();
    for (Node node = 0; node < layout.size(); ++node) {
      if (reach[node][arrow.from] != 0 && reach[node][arrow.to] == 0) above.push_back(node);
      if (reach[arrow.to][node] != 0 && reach[arrow.from][node] == 0) below.push_back(node);
    }
    float gain = 0;
    for (const Node from : above) {
      for (const Node to : below) {
        if (reach[from][to] == 0)
          gain += static_cast<float>(std::popcount(likely[from][to])) / kGraphs - kLikelyReach;
      }
    }
    if (gain < kPairsPerArrow * (kLikelyArrow - arrow.probability)) continue;
    choice.taken.push_back(arrow);
    for (const Node from : above) reach_on(reach, from, arrow.to, kAllGraphs);
  }
}

}  // namespace

std::vector<Candidate> choose_arrows(const Layout& layout, std::span<const Candidate> candidates) {
  Choice choice;
  for (const Candidate& arrow : candidates) {
    const bool may_be_needed = arrow.from == 0 || layout.is_just_above(arrow.from, arrow.to);
    if (arrow.probability < kHopeless && !may_be_needed) continue;
    (arrow.probability >= kLikelyArrow ? choice.taken : choice.left).push_back(arrow);
  }
  std::ranges::stable_sort(choice.left, std::greater{}, &Candidate::probability);
  hold_boxes(layout, choice);
  if (layout.size() <= kMostBoxesInFull) complete_reach(layout, candidates, choice);
  return choice.taken;
}

}  // namespace incgraph::infer
