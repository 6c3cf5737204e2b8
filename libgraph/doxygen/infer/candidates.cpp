#include "libgraph/doxygen/infer/candidates.hpp"

#include <algorithm>

#include "libgraph/doxygen/infer/proof.hpp"
#include "libgraph/doxygen/infer/unnumbered.hpp"
#include "libgraph/doxygen/infer/walk.hpp"

namespace incgraph::infer {
namespace {

constexpr float kNegligible = 1e-3F;
// In a large drawing: how many boxes to each side, and how many rows down, an arrow is looked for.
constexpr int kNearBoxes = 8;
constexpr int kNearRows = 3;

Candidate weigh(const Owners& owners, Node from, Node to) {
  Candidate candidate{.from = from, .to = to};
  for (const Owner& owner : owners[to]) {
    if (owner.node <= from) candidate.allowed += owner.probability;
    if (owner.node == from) candidate.owner = owner.probability;
  }
  candidate.parent = candidate.owner;
  return candidate;
}

// An unlinked box is a leaf unless the order demands otherwise.
bool is_plausible(const Layout& layout, const Candidate& candidate) {
  if (!layout.places[candidate.from].linked) return std::max(candidate.owner, candidate.parent) > 0.3F;
  return candidate.from == 0 || !layout.numbered ||
         std::max(candidate.allowed, candidate.owner) > kNegligible;
}

std::vector<Candidate> all_pairs(const Layout& layout, const Prior& prior, const Owners& owners) {
  const Walk walk = layout.numbered ? weigh_walks(layout, prior, owners) : Walk{};
  std::vector<Candidate> candidates;
  for (Node from = 0; from < layout.size(); ++from) {
    for (Node to = layout.places[from].linked ? 1 : from + 1; to < layout.size(); ++to) {
      if (layout.row(to) <= layout.row(from)) continue;
      Candidate candidate = weigh(owners, from, to);
      if (layout.numbered && from < to) {
        candidate.parent = walk.parent[from][to];
        candidate.allowed = std::min(candidate.allowed, walk.ancestor[from][to]);
      }
      if (is_plausible(layout, candidate)) candidates.push_back(candidate);
    }
  }
  return candidates;
}

void add_near_arrows(const Layout& layout, Node from, std::vector<Arrow>& arrows) {
  const int end = std::min(layout.row(from) + 1 + kNearRows, layout.row_count());
  for (int below = layout.row(from) + 1; below < end; ++below) {
    const std::vector<Node>& row = layout.rows[below];
    const int under = layout.count_left_of(below, layout.x(from));
    const int last = std::min(under + kNearBoxes, static_cast<int>(row.size()));
    for (int column = std::max(under - kNearBoxes, 0); column < last; ++column) {
      if (row[column] <= from + 1 || !layout.numbered) arrows.push_back({from, row[column]});
    }
  }
}

std::vector<Candidate> near_pairs(const Layout& layout, const Owners& owners) {
  std::vector<Arrow> arrows;
  for (Node node = 1; node < layout.size(); ++node) {
    arrows.push_back({0, node});
    for (const Owner& owner : owners[node]) arrows.push_back({owner.node, node});
    add_near_arrows(layout, node, arrows);
  }
  std::ranges::sort(arrows);
  arrows.erase(std::ranges::unique(arrows).begin(), arrows.end());
  std::vector<Candidate> candidates;
  for (const Arrow arrow : arrows) {
    const Candidate candidate = weigh(owners, arrow.from, arrow.to);
    if (is_plausible(layout, candidate)) candidates.push_back(candidate);
  }
  return candidates;
}

Owners find_owners(Layout& layout, const Prior& prior) {
  if (layout.numbered) {
    if (std::optional<Owners> owners = weigh_owners(layout, prior)) return std::move(*owners);
    layout.regular = false;
  }
  return guess_walk(layout, prior);
}

}  // namespace

std::vector<Candidate> list_candidates(Layout& layout, const Hints& hints) {
  const Prior prior(layout, hints);
  const Owners owners = find_owners(layout, prior);
  std::vector<Candidate> candidates =
      layout.size() <= kMostBoxesInFull ? all_pairs(layout, prior, owners) : near_pairs(layout, owners);
  const std::vector<Arrow> proved = prove_arrows(layout);
  for (Candidate& candidate : candidates) {
    const Hint hint = prior.hint(candidate.from, candidate.to);
    const float met = std::min(1.0F, std::max(candidate.owner, candidate.parent));
    candidate.proved = met > 0 && std::ranges::binary_search(proved, Arrow{candidate.from, candidate.to});
    candidate.settled = candidate.proved || hint != Hint::None;
    candidate.probability = candidate.proved || hint == Hint::Present ? 1 : candidate.settled ? 0 : met;
  }
  return candidates;
}

}  // namespace incgraph::infer
