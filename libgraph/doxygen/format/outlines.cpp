#include "libgraph/doxygen/format/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace incgraph::doxygen {
namespace {

// In pixels. An outline leaves out the arrowhead.
constexpr double kArrowhead = 14;
constexpr double kTouching = 3;
constexpr double kAiming = 10;

struct Point {
  double x = 0, y = 0;
};

double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

double distance(Point point, const Rect& rect) {
  return distance(point, Point{std::clamp<double>(point.x, rect.left, rect.right),
                               std::clamp<double>(point.y, rect.top, rect.bottom)});
}

std::vector<Point> middle_line(const std::vector<int>& outline) {
  std::vector<Point> line;
  for (std::size_t side = 0; side + 2 <= outline.size() / 2; side += 2) {
    const std::size_t other = outline.size() - 2 - side;
    line.push_back({(outline[side] + outline[other]) / 2.0, (outline[side + 1] + outline[other + 1]) / 2.0});
  }
  return line;
}

class BoxFinder {
 public:
  explicit BoxFinder(std::span<const Box> boxes) : boxes_(boxes), by_place_(boxes.size()) {
    std::ranges::iota(by_place_, 0);
    std::ranges::sort(by_place_, {}, [&](BoxIndex box) { return boxes[box].rect.top; });
    for (const Box& box : boxes) tallest_ = std::max(tallest_, box.rect.height());
  }

  // The box at which a line ends, or at which its arrowhead points.
  std::optional<BoxIndex> at_end(Point end, Point before) const {
    if (const auto touched = nearest(end, kTouching)) return touched;
    const double scale = kArrowhead / std::max(distance(end, before), 1.0);
    return nearest({end.x + (end.x - before.x) * scale, end.y + (end.y - before.y) * scale}, kAiming);
  }

 private:
  std::optional<BoxIndex> nearest(Point point, double within) const {
    const auto top = [&](BoxIndex box) { return static_cast<double>(boxes_[box].rect.top); };
    const double reach = within;
    std::optional<BoxIndex> best;
    for (auto box = std::ranges::lower_bound(by_place_, point.y - reach - tallest_, {}, top);
         box != by_place_.end() && top(*box) <= point.y + reach; ++box) {
      const Rect& rect = boxes_[*box].rect;
      if (point.x < rect.left - reach || point.x > rect.right + reach) continue;
      if (const double away = distance(point, rect); away <= within) {
        within = away;
        best = *box;
      }
    }
    return best;
  }

  std::span<const Box> boxes_;
  std::vector<BoxIndex> by_place_;
  int tallest_ = 0;
};

}  // namespace

std::vector<Arrow> trace_arrows(std::span<const Box> boxes, std::span<const std::vector<int>> outlines) {
  // Graphviz starts a new area after this many points of one line.
  constexpr std::size_t kPointsPerArea = 50;
  std::vector<std::vector<Point>> lines;
  bool goes_on = false;
  for (const std::vector<int>& outline : outlines) {
    const std::vector<Point> piece = middle_line(outline);
    if (piece.size() < 2) return {};
    if (!goes_on || distance(lines.back().back(), piece.front()) > kTouching) lines.emplace_back();
    lines.back().append_range(piece);
    goes_on = piece.size() >= kPointsPerArea;
  }

  const BoxFinder finder(boxes);
  std::vector<Arrow> arrows;
  for (const std::vector<Point>& line : lines) {
    const auto from = finder.at_end(line[0], line[1]);
    const auto to = finder.at_end(line.end()[-1], line.end()[-2]);
    if (!from || !to) return {};
    arrows.push_back({*from, *to});
  }
  return arrows;
}

}  // namespace incgraph::doxygen
