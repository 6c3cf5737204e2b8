#include "libgraph/doxygen/infer/candidates.hpp"

#include <algorithm>
#include <tuple>

#include "libgraph/doxygen/infer/owners.hpp"
#include "libgraph/doxygen/infer/unnumbered.hpp"
#include "libgraph/doxygen/infer/walk.hpp"

namespace incgraph::infer {
namespace {

constexpr float kNegligible = 1e-3F;
// In a large drawing: how many boxes to each side, and how many rows down, an arrow is looked for.
constexpr std::ptrdiff_t kNearBoxes = 8;
constexpr int kNearRows = 3;

Candidate weigh(const Owners& owners, Node from, Node to) {
  Candidate candidate{.from = from, .to = to, .allowed = owners[to].empty() ? 1.0F : 0.0F};
  for (const Owner& owner : owners[to]) {
    if (owner.node <= from) candidate.allowed += owner.probability;
    if (owner.node == from) candidate.owner = owner.probability;
  }
  candidate.parent = candidate.owner;
  return candidate;
}

std::vector<Candidate> all_pairs(const Layout& layout, const Owners& owners) {
  const Walk walk = layout.numbered ? weigh_walks(layout, owners) : Walk{Matrix<float>(0), Matrix<float>(0)};
  std::vector<Candidate> candidates;
  for (Node from = 0; from < layout.size(); ++from) {
    if (!layout.places[from].may_have_arrows) continue;
    for (Node to = 1; to < layout.size(); ++to) {
      if (layout.row(to) <= layout.row(from)) continue;
      Candidate candidate = weigh(owners, from, to);
      if (layout.numbered && from < to) {
        candidate.parent = walk.parent[from][to];
        candidate.allowed = std::min(candidate.allowed, walk.ancestor[from][to]);
        if (std::max(candidate.allowed, candidate.owner) < kNegligible && from > 0) continue;
      }
      candidates.push_back(candidate);
    }
  }
  return candidates;
}

std::vector<Arrow> near_arrows(const Layout& layout, Node from) {
  std::vector<Arrow> arrows;
  const int last_row = std::min(layout.row(from) + kNearRows, static_cast<int>(layout.rows.size()) - 1);
  for (int below = layout.row(from) + 1; below <= last_row; ++below) {
    const std::vector<Node>& row = layout.rows[static_cast<std::size_t>(below)];
    const auto under =
        std::ranges::lower_bound(row, layout.x(from), {}, [&](Node node) { return layout.x(node); });
    const auto last = under + std::min(kNearBoxes, row.end() - under);
    for (auto to = under - std::min(kNearBoxes, under - row.begin()); to != last; ++to) {
      if (*to < from || *to == from + 1 || !layout.numbered) arrows.push_back({from, *to});
    }
  }
  return arrows;
}

std::vector<Candidate> near_pairs(const Layout& layout, const Owners& owners) {
  std::vector<Arrow> arrows;
  for (Node node = 0; node < layout.size(); ++node) {
    if (node > 0) arrows.push_back({0, node});
    for (const Owner& owner : owners[node]) arrows.push_back({owner.node, node});
    if (!layout.places[node].may_have_arrows) continue;
    for (const Arrow arrow : near_arrows(layout, node)) arrows.push_back(arrow);
  }
  std::ranges::sort(arrows);
  arrows.erase(std::ranges::unique(arrows).begin(), arrows.end());
  std::vector<Candidate> candidates;
  candidates.reserve(arrows.size());
  for (const Arrow arrow : arrows) candidates.push_back(weigh(owners, arrow.from, arrow.to));
  return candidates;
}

}  // namespace

std::vector<Candidate> list_candidates(Layout& layout) {
  const Owners owners =
      layout.numbered ? weigh_owners(layout).value_or(Owners(layout.size())) : guess_walk(layout);
  std::vector<Candidate> candidates =
      layout.size() <= kMostBoxesInFull ? all_pairs(layout, owners) : near_pairs(layout, owners);
  for (Candidate& candidate : candidates) {
    candidate.probability = std::min(1.0F, std::max(candidate.owner, candidate.parent));
  }
  return candidates;
}

}  // namespace incgraph::infer
