#include "libgraph/doxygen/infer/totals.hpp"

#include <cmath>

#include "libgraph/base/groups.hpp"
#include "libgraph/doxygen/infer/numbers.hpp"

namespace incgraph::infer {
namespace {

void add(Sum& sum, float probability) {
  sum.count += probability;
  sum.none *= complement(probability);
}

void add_to_boxes(const Layout& layout, const Candidate& candidate, BoxTotals& from, BoxTotals& to) {
  const float belief = candidate.probability;
  const float across = layout.x(candidate.to) - layout.x(candidate.from);
  const float tight = flag(layout.is_just_above(candidate.from, candidate.to));
  const float cross = flag(candidate.to < candidate.from);
  for (Side* side : {&from.out, &to.in}) {
    add(side->all, belief);
    add(side->tight, belief * tight);
    side->cross += belief * cross;
    side->cross_candidates += cross;
    side->spread += belief * log_across(across);
  }
  from.pull += belief * side_of(across);
  to.pull -= belief * side_of(across);
  from.doubt += belief * (1 - belief);
  to.doubt += belief * (1 - belief);
  from.owned += candidate.owner;
}

std::vector<RowTotals> sum_rows(const Layout& layout, std::span<const Surroundings> surroundings,
                                std::span<const BoxTotals> boxes) {
  std::vector<RowTotals> rows;
  RowTotals totals;
  float under_way = 0;
  for (const std::vector<Node>& row : layout.rows) {
    totals.linked = totals.out = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const Node node = row[column];
      totals.linked += flag(layout.places[node].linked);
      totals.out += boxes[node].out.all.count;
      under_way -= boxes[node].in.all.count;
      if (column == 0) continue;
      const float gap = gap_between(layout.places[row[column - 1]], layout.places[node]);
      totals.lanes_so_far += surroundings[node].left.packed ? gap : kUseOfLooseGaps * std::floor(gap);
    }
    totals.passing_so_far += under_way;
    under_way += totals.out;
    rows.push_back(totals);
  }
  return rows;
}

std::vector<float> sum_twins(std::span<const Surroundings> surroundings,
                             std::span<const Candidate> candidates) {
  const Groups<> by_twins(surroundings.size(), candidates.size(), [&](std::uint32_t index) {
    return surroundings[candidates[index].from].first_twin;
  });
  std::vector<float> sums(candidates.size());
  std::vector<float> by_target(surroundings.size());
  for (Node first = 0; first < surroundings.size(); ++first) {
    for (const auto index : by_twins[first]) by_target[candidates[index].to] += candidates[index].probability;
    for (const auto index : by_twins[first]) sums[index] = by_target[candidates[index].to];
    for (const auto index : by_twins[first]) by_target[candidates[index].to] = 0;
  }
  return sums;
}

void sum_drawing(const Layout& layout, std::span<const Surroundings> surroundings, Totals& totals) {
  for (Node node = 0; node < layout.size(); ++node) {
    const bool linked = layout.places[node].linked;
    totals.linked += flag(linked);
    totals.far_below_owner += flag(layout.row(node) > layout.row(surroundings[node].owner) + 1);
    totals.owning_nothing += flag(linked && totals.boxes[node].owned < 0.5F);
    totals.cross_arrows += totals.boxes[node].out.cross;
  }
  totals.owning_nothing /= totals.linked;
  totals.cross_arrows /= totals.linked;
  totals.far_below_owner /= static_cast<float>(layout.size());
  totals.linked /= static_cast<float>(layout.size());
}

}  // namespace

Totals sum_beliefs(const Layout& layout, std::span<const Surroundings> surroundings,
                   std::span<const Candidate> candidates) {
  Totals totals{.boxes = std::vector<BoxTotals>(layout.size())};
  for (const Candidate& candidate : candidates) {
    add_to_boxes(layout, candidate, totals.boxes[candidate.from], totals.boxes[candidate.to]);
  }
  totals.rows = sum_rows(layout, surroundings, totals.boxes);
  totals.from_twins = sum_twins(surroundings, candidates);
  sum_drawing(layout, surroundings, totals);
  return totals;
}

}  // namespace incgraph::infer
