#include "libgraph/doxygen/infer/owners.hpp"

namespace incgraph::infer {
namespace {

// Keeps the work linear in a very deep drawing, where far owners are unlikely anyway.
constexpr std::size_t kMostOwners = 24;

// The lowest and the highest owner that each area has in any graph with this drawing.
struct Bounds {
  std::vector<Node> lowest;
  std::vector<Node> highest;
};

// Owners never descend, so taking the lowest that fits from the front, and the highest from the
// back, gives both extremes.
std::optional<Bounds> bound_owners(const Layout& layout, const std::vector<Node>& enclosing) {
  Bounds bounds{std::vector<Node>(layout.size()), std::vector<Node>(layout.size())};
  for (std::size_t area = 1; area < layout.size(); ++area) {
    const Node floor = bounds.lowest[area - 1] + step_before(layout, area);
    if (floor == 0) continue;
    for (Node node = enclosing[layout.areas[area]]; node >= floor; node = enclosing[node]) {
      bounds.lowest[area] = node;
    }
    if (bounds.lowest[area] == 0) return std::nullopt;
  }
  Node ceiling = layout.size();
  for (std::size_t area = layout.size() - 1; area > 0; --area) {
    Node node = enclosing[layout.areas[area]];
    while (node > ceiling) node = enclosing[node];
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

// The choices for each area, weighted by the prior alone.
Owners list_choices(const Layout& layout, const Prior& prior, const std::vector<Node>& enclosing,
                    const Bounds& bounds) {
  Owners choices(layout.size());
  for (std::size_t area = 1; area < layout.size(); ++area) {
    const Node owned = layout.areas[area];
    const Node lowest = bounds.lowest[area];
    for (Node node = bounds.highest[area]; node > lowest && choices[area].size() < kMostOwners;
         node = enclosing[node]) {
      choices[area].push_back({node, prior.odds(node, owned)});
    }
    choices[area].push_back({lowest, prior.odds(lowest, owned)});
  }
  return choices;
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

Node step_before(const Layout& layout, std::size_t area) {
  return layout.areas[area] < layout.areas[area - 1] ? 1 : 0;
}

// A forward-backward pass over the areas.
std::optional<Owners> weigh_owners(const Layout& layout, const Prior& prior) {
  const std::vector<Node> enclosing = enclosing_nodes(layout);
  const std::optional<Bounds> bounds = bound_owners(layout, enclosing);
  if (!bounds) return std::nullopt;

  Owners choices = list_choices(layout, prior, enclosing, *bounds);
  Owners owners(layout.size());
  for (std::size_t area = 1; area < layout.size(); ++area) {
    const Node step = step_before(layout, area);
    owners[layout.areas[area]] = choices[area];
    constrain(owners[layout.areas[area]], owners[layout.areas[area - 1]],
              [&](Node own, Node earlier) { return earlier + step <= own; });
  }
  for (std::size_t area = layout.size() - 1; area > 1; --area) {
    const Node step = step_before(layout, area);
    const auto fits = [&](Node own, Node later) { return own + step <= later; };
    constrain(owners[layout.areas[area - 1]], choices[area], fits);
    constrain(choices[area - 1], choices[area], fits);
  }
  return owners;
}

}  // namespace incgraph::infer
