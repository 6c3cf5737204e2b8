#include "libgraph/doxygen/solve/walk.hpp"

#include <algorithm>
#include <numeric>

namespace incgraph::doxygen {

std::optional<Walk> Walk::of(const Drawing& drawing) {
  Walk walk;
  walk.numbered_ = drawing.numbered;
  walk.places_.resize(drawing.boxes.size());
  if (drawing.disordered || !drawing.placed || !walk.find_rows(drawing)) return {};
  walk.find_steps(drawing);
  walk.find_sure_run();
  return walk;
}

// The boxes of a row share a centre line, and rows do not overlap.
bool Walk::find_rows(const Drawing& drawing) {
  constexpr int kRounding = 4;
  struct Row {
    int line, top, bottom;
    int id;  // In the order in which the rows were met.
  };
  std::vector<Row> rows;
  for (BoxIndex box = 0; box < places_.size(); ++box) {
    const Rect& rect = drawing.boxes[box].rect;
    const int line = rect.top + rect.bottom;
    auto row = std::ranges::lower_bound(rows, line - kRounding, {}, &Row::line);
    if (row == rows.end() || row->line > line + kRounding) {
      row = rows.insert(row, {line, rect.top, rect.bottom, static_cast<int>(rows.size())});
    }
    row->top = std::min(row->top, rect.top);
    row->bottom = std::max(row->bottom, rect.bottom);
    places_[box].row = row->id;
  }
  std::vector<int> from_top(rows.size());
  for (int row = 0; row < std::ssize(rows); ++row) from_top[rows[row].id] = row;
  for (Place& place : places_) place.row = from_top[place.row];
  const auto overlap = [](const Row& upper, const Row& lower) { return upper.bottom > lower.top; };
  return std::ranges::adjacent_find(rows, overlap) == rows.end() && row(kRoot) == 0 &&
         std::ranges::count(places_, 0, &Place::row) == 1;
}

void Walk::find_steps(const Drawing& drawing) {
  const auto count = static_cast<Step>(places_.size());
  box_at_.resize(count);
  std::ranges::iota(box_at_, 0);
  if (!numbered_) return;
  std::ranges::sort(box_at_.begin() + 1, box_at_.end(), {},
                    [&](BoxIndex box) { return drawing.boxes[box].number; });
  enclosing_.assign(count, kNoStep);
  for (Step step = 1; step < count; ++step) {
    const BoxIndex box = box_at_[step];
    places_[box].step = step;
    Step outer = step - 1;
    for (; row(box_at_[outer]) >= row(box); outer = enclosing_[outer]) places_[box_at_[outer]].end = step;
    enclosing_[step] = outer;
  }
}

// Each box has an arrow from some box above it, and only the root is above the first row.
void Walk::find_sure_run() {
  std::int64_t latest = kNoStep;
  for (auto box = static_cast<BoxIndex>(places_.size() - 1); box > 0 && sure_run_ == 0; --box) {
    if (numbered_) latest = std::min<std::int64_t>(latest, step(box) - 1);
    if (latest <= 0 || row(box) == 1) sure_run_ = box;
    latest -= descends_at(box);
  }
  for (BoxIndex box = 0; box <= sure_run_; ++box) places_[box].last_owner = 0;
}

BoxIndex Walk::possible_run() const {
  const auto later = std::ranges::find_if(places_, [](const Place& place) { return place.first_owner != 0; });
  return static_cast<BoxIndex>(later - places_.begin() - 1);
}

bool Walk::encloses(BoxIndex outer, BoxIndex inner) const {
  if (!numbered_) return row(outer) < row(inner);
  return step(outer) < step(inner) && step(inner) < places_[outer].end;
}

bool Walk::admits(Arrow arrow) const {
  if (row(arrow.from) >= row(arrow.to)) return false;
  if (!numbered_ || step(arrow.from) > step(arrow.to)) return true;
  return step(arrow.from) >= places_[arrow.to].first_owner && encloses(arrow.from, arrow.to);
}

}  // namespace incgraph::doxygen
