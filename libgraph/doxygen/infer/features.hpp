// The evidence for one candidate arrow, as numbers that a Scorer can weigh. Much of it depends on the current
// belief in the other arrows, so it is gathered afresh in each round. None of it looks at a file's name.
// The fitted weights follow the order of these members: refit after any change.
#pragma once

#include <span>
#include <vector>

#include "libgraph/doxygen/infer/routes.hpp"
#include "libgraph/doxygen/infer/totals.hpp"

namespace incgraph::infer {

struct Features {
  // The kind of map, and how its project includes.
  struct Whole {
    float of_includers, unnumbered, linked_only, boxes, linked, far_below_owner, owning_nothing, cross_arrows;
  } whole;
  // The two boxes and their distance.
  struct Ends {
    float from_root, to_linked, to_source, tight, rows, across, from_height, to_height, from_row_linked,
        to_row_boxes;
  } ends;
  // The order of the areas and the numbers.
  struct Order {
    float owner, parent, parent_odds, allowed, forward, numbers_apart, to_number, to_below_owner;
  } order;
  // The beliefs of the round before, the degrees without this arrow.
  struct Degrees {
    float belief, from_out, to_in, to_out, to_popularity, from_childless, share_of_from, from_owned, row_out;
  } degrees;
  // Graphviz minimises the total length of the arrows in rows, so a box is held by some tight arrow.
  struct Ranks {
    float from_unheld_above, from_unheld_below, to_unheld_above, to_unheld_below, share_of_from, share_of_to,
        from_tight, to_tight;
  } ranks;
  // It also sets each box at the median of its neighbours, as far as its row has room.
  struct Balance {
    float aligned;
    struct End {
      float pull, strain, packed_towards, packed_away, boxes_passed, spread, within_block;
    } from, to;
  } balance;
  struct Twins {
    float from_towards, from_away, to_towards, to_away, count, belief;
  } twins;
  // A long arrow needs a lane in each row that it passes.
  struct Gaps {
    float from_clear, to_clear, to_under_lane, spare_lanes;
    Route route;
  } gaps;
};

class Evidence {
 public:
  // All three must outlive this. Without `routes`, their features are 0.
  Evidence(const Layout& layout, std::span<const Surroundings> surroundings,
           std::span<const Candidate> candidates, std::vector<Route> routes);

  Features of(std::size_t candidate) const;

 private:
  Features::Ends ends(const Candidate& candidate) const;
  Features::Order order(const Candidate& candidate) const;
  Features::Degrees degrees(const Candidate& candidate) const;
  Features::Ranks ranks(const Candidate& candidate) const;
  Features::Balance::End balance(Node node, Node other, float belief) const;
  Features::Twins twins(std::size_t index) const;
  Features::Gaps gaps(std::size_t index) const;

  const Layout& layout_;
  std::span<const Surroundings> surroundings_;
  std::span<const Candidate> candidates_;
  std::vector<Route> routes_;
  Totals totals_;
  Features::Whole whole_;
};

}  // namespace incgraph::infer
