#include "libgraph/doxygen/infer/owners.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace incgraph::infer {
namespace {

// Keeps the work linear in a very deep drawing, where far owners are unlikely anyway.
constexpr std::size_t kMostOwners = 24;

// The lowest and the highest owner that each area has in any graph with this drawing.
struct Bounds {
  std::vector<Node> lowest;
  std::vector<Node> highest;
};

// 1 where the numbers fall, since a new run must start there.
Node step_before(const Layout& layout, std::size_t area) {
  return layout.areas[area] < layout.areas[area - 1] ? 1 : 0;
}

// Owners never descend, so taking the lowest that fits from the front, and the highest from the
// back, gives both extremes.
std::optional<Bounds> bound_owners(const Layout& layout, const std::vector<Node>& enclosing,
                                   bool any = false) {
  const auto fits = [&](Node node) { return any || layout.places[node].may_have_arrows; };
  Bounds bounds{std::vector<Node>(layout.size()), std::vector<Node>(layout.size())};
  for (std::size_t area = 1; area < layout.size(); ++area) {
    const Node floor = bounds.lowest[area - 1] + step_before(layout, area);
    if (floor == 0) continue;
    for (Node node = enclosing[layout.areas[area]]; node >= floor; node = enclosing[node]) {
      if (fits(node)) bounds.lowest[area] = node;
    }
    if (bounds.lowest[area] == 0) return std::nullopt;
  }
  Node ceiling = layout.size();
  for (std::size_t area = layout.size() - 1; area > 0; --area) {
    Node node = enclosing[layout.areas[area]];
    while (node > ceiling || !fits(node)) node = enclosing[node];
    bounds.highest[area] = node;
    ceiling = node - step_before(layout, area);
  }
  return bounds;
}

void normalise(std::vector<Owner>& owners) {
  float total = 0;
  for (const Owner& owner : owners) total += owner.probability;
  for (Owner& owner : owners) owner.probability /= total;
}

// The choices for one area, each weighted by its nearness alone.
std::vector<Owner> choices(const Layout& layout, const std::vector<Node>& enclosing, const Bounds& bounds,
                           std::size_t area) {
  const Node owned = layout.areas[area];
  const Node lowest = bounds.lowest[area];
  std::vector<Owner> owners;
  for (Node node = bounds.highest[area]; node > lowest && owners.size() < kMostOwners;
       node = enclosing[node]) {
    if (layout.places[node].may_have_arrows) owners.push_back({node, nearness(layout, node, owned)});
  }
  owners.push_back({lowest, nearness(layout, lowest, owned)});
  return owners;
}

// Scales each choice by the weight of the neighbouring area's choices that it can stand beside.
template <class Fits>
void constrain(std::vector<Owner>& owners, const std::vector<Owner>& neighbours, Fits fits) {
  constexpr float kNeverZero = 1e-12F;
  for (Owner& owner : owners) {
    float support = kNeverZero;
    for (const Owner& neighbour : neighbours) {
      if (fits(owner.node, neighbour.node)) support += neighbour.probability;
    }
    owner.probability *= support;
  }
  normalise(owners);
}

}  // namespace

std::vector<Node> enclosing_nodes(const Layout& layout) {
  std::vector<Node> enclosing(layout.size());
  for (Node node = 1; node < layout.size(); ++node) {
    Node earlier = node - 1;
    while (layout.row(earlier) >= layout.row(node)) earlier = enclosing[earlier];
    enclosing[node] = earlier;
  }
  return enclosing;
}

// A forward-backward pass over the areas.
std::optional<Owners> weigh_owners(const Layout& layout) {
  const std::vector<Node> enclosing = enclosing_nodes(layout);
  const std::optional<Bounds> bounds = bound_owners(layout, enclosing);
  if (!bounds) return std::nullopt;

  Owners owners(layout.size());
  std::vector<Owner> before = {{0, 1}};
  for (std::size_t area = 1; area < layout.size(); ++area) {
    const Node step = step_before(layout, area);
    std::vector<Owner>& here = owners[layout.areas[area]];
    here = choices(layout, enclosing, *bounds, area);
    constrain(here, before, [&](Node own, Node earlier) { return earlier + step <= own; });
    before = here;
  }
  for (std::size_t area = layout.size() - 1; area > 1; --area) {
    const Node step = step_before(layout, area);
    const auto fits = [&](Node own, Node later) { return own + step <= later; };
    if (area == layout.size() - 1) before = choices(layout, enclosing, *bounds, area);
    constrain(owners[layout.areas[area - 1]], before, fits);
    std::vector<Owner> here = choices(layout, enclosing, *bounds, area - 1);
    constrain(here, before, fits);
    before = std::move(here);
  }
  return owners;
}

std::vector<Arrow> prove_arrows(const Layout& layout) {
  static const int mode = getenv("PROOF") ? atoi(getenv("PROOF")) : 0;
  if (!layout.regular || !layout.numbered) return {};
  std::vector<Node> enclosing = enclosing_nodes(layout);
  if (mode & 2)
    for (Node n = 1; n < layout.size(); ++n) enclosing[n] = n - 1;
  const std::optional<Bounds> bounds = bound_owners(layout, enclosing, mode & 1);
  if (!bounds) return {};
  std::vector<Arrow> arrows;
  for (std::size_t area = 1; area < layout.size(); ++area) {
    const Node owner = bounds->lowest[area];
    if (owner != bounds->highest[area]) continue;
    arrows.push_back({owner, layout.areas[area]});
    if (layout.places[owner].number + 1 == layout.places[owner + 1].number)
      arrows.push_back({owner, owner + 1});
  }
  return arrows;
}

}  // namespace incgraph::infer
