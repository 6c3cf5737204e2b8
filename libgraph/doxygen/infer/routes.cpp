#include "libgraph/doxygen/infer/routes.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "libgraph/doxygen/infer/lanes.hpp"
#include "libgraph/doxygen/infer/matrix.hpp"
#include "libgraph/doxygen/infer/numbers.hpp"

namespace incgraph::infer {
namespace {

// A route's weight halves for each step sideways: at its ends this share of the drawing's width, and a third
// of that on the way, where Graphviz pulls harder.
constexpr float kStepAtEnds = 0.042F;
constexpr float kShortestStep = 1.4F;
constexpr float kStraighterOnTheWay = 3;
// The loads are only estimates, so a price does not correct them in full.
constexpr float kSlack = 0.2F;
constexpr float kDamping = 0.8F;
// Weights are kept between these, clear of overflow and of the processor's slow, tiny numbers.
constexpr float kLeastWeight = 1e-12F;
constexpr float kMostWeight = 1e12F;

// Roughly 2 to the minus `steps`, by the inverse of rough_log.
float halved(float steps) {
  constexpr float kPerOctave = 1 << 23;
  return std::bit_cast<float>(
      static_cast<std::int32_t>((127 - std::min(std::abs(steps), 16.0F)) * kPerOctave));
}

// Points along a row, with a weight for each sender: a box in some row above, numbered from the top.
struct Points {
  std::vector<float> xs;
  Matrix<float> weights;
};

// Adds the weights of all `sources` to each of `targets`, lessened by their distance. A sweep from each side
// does that in linear time.
void spread(const Points& sources, Points& targets, float step) {
  if (sources.xs.empty() || sources.weights[0].empty()) return;
  const auto sweep = [&](auto source, const auto& end, auto target_order, auto has_passed) {
    Matrix<float> carried(1, sources.weights[0].size());
    float at = sources.xs[*source];
    for (const std::size_t target : target_order) {
      for (; source != end && has_passed(sources.xs[*source], targets.xs[target]); ++source) {
        const float fade = halved((sources.xs[*source] - at) / step);
        update_row(carried[0], sources.weights[*source],
                   [fade](float sum, float term) { return sum * fade + term; });
        at = sources.xs[*source];
      }
      add_scaled(targets.weights[target], carried[0], halved((targets.xs[target] - at) / step));
    }
  };
  const auto from = std::views::iota(std::size_t{0}, sources.xs.size());
  const auto to = std::views::iota(std::size_t{0}, targets.xs.size());
  sweep(from.begin(), from.end(), to, std::less_equal{});
  sweep(std::reverse_iterator(from.end()), std::reverse_iterator(from.begin()), to | std::views::reverse,
        std::greater{});
}

void scale(std::span<float> weights, float factor) {
  update_row(weights, std::span<const float>(weights),
             [factor](float weight, float) { return std::min(weight * factor + kLeastWeight, kMostWeight); });
}

class Router {
 public:
  Router(const Layout& layout, std::span<const Candidate> candidates)
      : layout_(layout), candidates_(candidates), sender_(layout.size()), column_(layout.size()) {
    const Extent extent = extent_of(layout);
    end_step_ = std::max(kShortestStep, kStepAtEnds * (extent.right - extent.left));
    std::vector<bool> sends(layout.size());
    for (const Candidate& candidate : candidates)
      sends[candidate.from] = sends[candidate.from] || is_long(candidate);
    std::size_t senders = 0;
    for (int row = 0; row < layout.row_count(); ++row) {
      Level& level = levels_.emplace_back(Level{.lanes = lanes_of(layout, row, extent), .senders = senders});
      for (const Lane& lane : level.lanes) level.passing.xs.push_back(lane.x);
      level.prices.assign(level.lanes.size(), 1);
      for (const Node node : layout.rows[row]) {
        column_[node] = level.arriving.xs.size();
        level.arriving.xs.push_back(layout.x(node));
        if (!sends[node]) continue;
        level.starts.push_back(node);
        sender_[node] = senders++;
      }
    }
  }

  std::vector<Route> weigh() {
    std::vector<Route> routes(candidates_.size());
    send_down();
    for_long_arrows([&](std::size_t index, float& weight) { routes[index].directness = rough_log(weight); });
    set_prices();
    send_down();
    for_long_arrows([&](std::size_t index, float& weight) {
      const float across = layout_.x(candidates_[index].to) - layout_.x(candidates_[index].from);
      const float unpriced = routes[index].directness;
      routes[index] = {.directness = std::clamp(unpriced + std::abs(across) / end_step_, -16.0F, 8.0F),
                       .vacancy = std::clamp(rough_log(weight) - unpriced, -8.0F, 8.0F)};
    });
    return routes;
  }

 private:
  struct Level {
    std::vector<Lane> lanes;
    // How many senders are in the rows above, and those of this row.
    std::size_t senders = 0;
    std::vector<Node> starts;
    // By lane: above 1 where it wants more arrows, below where it has too many.
    std::vector<float> prices;
    // The weight of all routes from each sender to each lane, and to each box.
    Points passing;
    Points arriving;
  };

  bool is_long(const Candidate& candidate) const {
    return candidate.probability > 0 && !layout_.is_just_above(candidate.from, candidate.to);
  }
  float way_step() const { return end_step_ / kStraighterOnTheWay; }
  float width_of(const Level& level, std::size_t lane) const {
    return level.lanes[lane].room * level.prices[lane];
  }

  template <class Visit>
  void for_long_arrows(Visit visit) {
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      const Candidate& arrow = candidates_[index];
      if (!is_long(arrow)) continue;
      visit(index, levels_[layout_.row(arrow.to)].arriving.weights[column_[arrow.to]][sender_[arrow.from]]);
    }
  }

  void send_down() {
    for (std::size_t row = 1; row < levels_.size(); ++row) {
      Level& level = levels_[row];
      const Level& above = levels_[row - 1];
      level.passing.weights = Matrix<float>(level.lanes.size(), level.senders);
      level.arriving.weights = Matrix<float>(level.arriving.xs.size(), level.senders);
      spread(above.passing, level.passing, way_step());
      spread(above.passing, level.arriving, end_step_);
      for (std::size_t lane = 0; lane < level.lanes.size(); ++lane) {
        const std::span<float> weights = level.passing.weights[lane];
        for (const Node start : above.starts) {
          weights[sender_[start]] = halved((layout_.x(start) - level.lanes[lane].x) / end_step_) / 2;
        }
        scale(weights, width_of(level, lane) / (2 * way_step()));
      }
    }
  }

  // Turns each arrow's weight into its belief for each unit of weight, and clears the rest.
  void set_demands() {
    std::vector<float> demands(candidates_.size());
    for_long_arrows([&](std::size_t index, float& weight) {
      demands[index] = candidates_[index].probability / (weight + kLeastWeight);
    });
    for (Level& level : levels_)
      level.arriving.weights = Matrix<float>(level.arriving.xs.size(), level.senders);
    for_long_arrows([&](std::size_t index, float& weight) { weight = demands[index]; });
  }

  // Carries the demands up again: times the weights on the way down, they are the loads of the lanes.
  void set_prices() {
    set_demands();
    Points below;
    for (std::size_t row = levels_.size() - 1; row-- > 1;) {
      Level& level = levels_[row];
      Points here{level.passing.xs, Matrix<float>(level.lanes.size(), level.senders)};
      spread(below, here, way_step());
      spread(levels_[row + 1].arriving, here, end_step_);
      for (std::size_t lane = 0; lane < level.lanes.size(); ++lane) {
        const float load = dot(here.weights[lane], level.passing.weights[lane]);
        const float room = level.lanes[lane].room;
        const float wanted =
            level.lanes[lane].packed ? room : std::min(room, (kUseOfLooseGaps * room + load) / 2);
        scale(here.weights[lane], width_of(level, lane) / (2 * way_step()));
        level.prices[lane] = std::pow((wanted + kSlack) / (load + kSlack), kDamping);
      }
      below = std::move(here);
    }
  }

  const Layout& layout_;
  std::span<const Candidate> candidates_;
  std::vector<std::size_t> sender_;
  std::vector<std::size_t> column_;
  std::vector<Level> levels_;
  float end_step_ = 0;
};

}  // namespace

std::vector<Route> weigh_routes(const Layout& layout, std::span<const Candidate> candidates) {
  return Router(layout, candidates).weigh();
}

}  // namespace incgraph::infer
