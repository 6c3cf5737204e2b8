#include "libgraph/doxygen/infer/features.hpp"

#include <algorithm>
#include <concepts>

#include "libgraph/doxygen/infer/numbers.hpp"

namespace incgraph::infer {
namespace {

// The weights have seen no larger drawings, so larger ones are shown to them as these.
constexpr int kMostBoxesSeen = 200;
constexpr int kMostRowsSeen = 24;

float log_count(std::integral auto count, int most = kMostBoxesSeen) {
  return rough_log(static_cast<float>(std::min(static_cast<int>(count), most)));
}

float log_degree(float arrows) { return log_above(0.3F, arrows); }

float share(float belief, float total) { return (belief + 0.002F) / (total + 0.01F); }

}  // namespace

Evidence::Evidence(const Layout& layout, std::span<const Surroundings> surroundings,
                   std::span<const Candidate> candidates, std::vector<Route> routes)
    : layout_(layout),
      surroundings_(surroundings),
      candidates_(candidates),
      routes_(std::move(routes)),
      totals_(sum_beliefs(layout, surroundings, candidates)),
      whole_{.of_includers = flag(layout.of_includers),
             .unnumbered = flag(!layout.numbered),
             .linked_only = flag(layout.linked_only),
             .boxes = log_count(layout.size()),
             .linked = totals_.linked,
             .far_below_owner = totals_.far_below_owner,
             .owning_nothing = totals_.owning_nothing,
             .cross_arrows = log_above(0.1F, totals_.cross_arrows)} {}

[[gnu::flatten]] Features Evidence::of(std::size_t candidate) const {
  const Candidate& arrow = candidates_[candidate];
  return {.whole = whole_,
          .ends = ends(arrow),
          .order = order(arrow),
          .degrees = degrees(arrow),
          .ranks = ranks(arrow),
          .balance = {.aligned = flag(side_of(layout_.x(arrow.to) - layout_.x(arrow.from)) == 0),
                      .from = balance(arrow.from, arrow.to, arrow.probability),
                      .to = balance(arrow.to, arrow.from, arrow.probability)},
          .twins = twins(candidate),
          .gaps = gaps(candidate)};
}

Features::Ends Evidence::ends(const Candidate& candidate) const {
  const Place& from = layout_.places[candidate.from];
  const Place& to = layout_.places[candidate.to];
  return {.from_root = flag(candidate.from == 0),
          .to_linked = flag(to.linked),
          .to_source = flag(to.source),
          .tight = flag(to.row == from.row + 1),
          .rows = log_count(to.row - from.row, kMostRowsSeen),
          .across = log_across(to.x - from.x),
          .from_height = log_count(layout_.row_count() - from.row, kMostRowsSeen),
          .to_height = log_count(layout_.row_count() - to.row, kMostRowsSeen),
          .from_row_linked = log_degree(totals_.rows[from.row].linked),
          .to_row_boxes = log_count(layout_.rows[to.row].size())};
}

Features::Order Evidence::order(const Candidate& candidate) const {
  const auto [low, high] = std::minmax(candidate.from, candidate.to);
  const int below_owner = layout_.row(candidate.to) - layout_.row(surroundings_[candidate.to].owner);
  return {.owner = candidate.owner,
          .parent = candidate.parent,
          .parent_odds = log_odds(candidate.parent),
          .allowed = candidate.allowed,
          .forward = flag(candidate.from < candidate.to),
          .numbers_apart = log_count(high - low),
          .to_number = log_count(candidate.to),
          .to_below_owner = log_count(below_owner, kMostRowsSeen)};
}

Features::Degrees Evidence::degrees(const Candidate& candidate) const {
  const BoxTotals& from = totals_.boxes[candidate.from];
  const BoxTotals& to = totals_.boxes[candidate.to];
  const RowTotals& row = totals_.rows[layout_.row(candidate.from)];
  const float belief = candidate.probability;
  const float other_cross = to.in.cross - belief * flag(candidate.to < candidate.from);
  return {.belief = log_odds(belief),
          .from_out = log_degree(from.out.all.count - belief),
          .to_in = log_degree(to.in.all.count - belief),
          .to_out = log_degree(to.out.all.count),
          .to_popularity = log_above(0.01F, other_cross / (to.in.cross_candidates + 1)),
          .from_childless = from.out.all.none / complement(belief),
          .share_of_from = share(belief, from.out.all.count),
          .from_owned = log_degree(from.owned - candidate.owner),
          .row_out = log_degree((row.out - from.out.all.count + 1) / std::max(row.linked, 1.0F))};
}

Features::Ranks Evidence::ranks(const Candidate& candidate) const {
  const BoxTotals& from = totals_.boxes[candidate.from];
  const BoxTotals& to = totals_.boxes[candidate.to];
  const float tight = flag(layout_.is_just_above(candidate.from, candidate.to));
  const float belief = tight * candidate.probability;
  return {.from_unheld_above = from.in.tight.none,
          .from_unheld_below = from.out.tight.none / complement(belief),
          .to_unheld_above = to.in.tight.none / complement(belief),
          .to_unheld_below = to.out.tight.none,
          .share_of_from = tight * share(belief, from.out.tight.count),
          .share_of_to = tight * share(belief, to.in.tight.count),
          .from_tight = log_degree(from.out.tight.count - belief),
          .to_tight = log_degree(to.in.tight.count - belief)};
}

Features::Balance::End Evidence::balance(Node node, Node other, float belief) const {
  const BoxTotals& box = totals_.boxes[node];
  const Surroundings& around = surroundings_[node];
  const float target = layout_.x(other);
  const float across = target - layout_.x(node);
  const float side = side_of(across);
  const float towards = flag((side > 0 ? around.right : around.left).packed);
  const float away = flag((side > 0 ? around.left : around.right).packed);
  // How far the other arrows already pull the box this way. Only a packed flank can bear a pull.
  const float pull = (box.pull - belief * side) * side;
  const float excess = pull + 0.5F;
  const std::vector<int>& to_left = surroundings_[other].boxes_to_left;
  const int row = layout_.row(node);
  const int beyond = (to_left.empty() ? layout_.count_left_of(row, target) : to_left[row]) - around.column;
  const float arrows = box.in.all.count + box.out.all.count - belief;
  return {.pull = squash(pull / 2),
          .strain = squash(excess / (box.doubt + 1)) * (1 - (excess > 0 ? towards : away)),
          .packed_towards = towards,
          .packed_away = away,
          .boxes_passed = log_count(std::max(beyond, 1 - beyond)),
          .spread = (box.in.spread + box.out.spread - belief * log_across(across)) / (arrows + 0.2F),
          .within_block = flag(around.block_left < target && target < around.block_right)};
}

Features::Twins Evidence::twins(std::size_t index) const {
  const Candidate& candidate = candidates_[index];
  const Surroundings& from = surroundings_[candidate.from];
  const Surroundings& to = surroundings_[candidate.to];
  const bool rightwards = layout_.x(candidate.to) > layout_.x(candidate.from);
  const auto count = static_cast<float>(std::max(from.linked_twins, 1));
  return {.from_towards = flag((rightwards ? from.right : from.left).twin != 0),
          .from_away = flag((rightwards ? from.left : from.right).twin != 0),
          .to_towards = flag((rightwards ? to.left : to.right).twin != 0),
          .to_away = flag((rightwards ? to.right : to.left).twin != 0),
          .count = rough_log(count),
          .belief = (totals_.from_twins[index] - candidate.probability) / (count - 0.5F)};
}

Features::Gaps Evidence::gaps(std::size_t index) const {
  const Candidate& candidate = candidates_[index];
  const int passed = layout_.row(candidate.to) - layout_.row(candidate.from) - 1;
  const RowTotals& first = totals_.rows[layout_.row(candidate.from)];
  const RowTotals& last = totals_.rows[layout_.row(candidate.to) - 1];
  return {.from_clear = flag(surroundings_[candidate.from].clear_below >= passed),
          .to_clear = flag(surroundings_[candidate.to].clear_above >= passed),
          .to_under_lane = flag(passed > 0 && surroundings_[candidate.to].under_lane),
          .spare_lanes = log_above(2, last.lanes_so_far - first.lanes_so_far) -
                         log_above(2, last.passing_so_far - first.passing_so_far),
          .route = routes_.empty() ? Route{} : routes_[index]};
}

}  // namespace incgraph::infer
