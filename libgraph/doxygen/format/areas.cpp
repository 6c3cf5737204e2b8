#include "libgraph/doxygen/format/areas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <charconv>

#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/format/outlines.hpp"

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_outline(const Area& area) { return !area.shape.empty() && boost::istarts_with(area.shape, "poly"); }

// False when the text is anything but whole numbers between commas.
bool parse_coordinates(std::string_view text, std::vector<int>& numbers) {
  numbers.clear();
  const char* const end = text.data() + text.size();
  for (const char* at = text.data();; ++at) {
    while (at != end && *at == ' ') ++at;
    int number = 0;
    const auto [next, error] = std::from_chars(at, end, number);
    if (error != std::errc() || number > kMaxCoordinate || number < -kMaxCoordinate) return false;
    numbers.push_back(number);
    for (at = next; at != end && *at == ' ';) ++at;
    if (at == end || *at != ',') return at == end;
  }
}

class AreaReader {
 public:
  AreaReader(std::span<const Area> areas, const MapPlace& place) : areas_(areas), place_(place) {}

  Drawing read(std::string_view map_name) && {
    drawing_.file = place_.file;
    read_boxes();
    put_root_first();
    index_numbers();
    if (drawing_.numbered) read_arrows_by_id();
    if (!drawing_.numbered) read_arrows_by_outline();
    read_name(map_name);
    return std::move(drawing_);
  }

 private:
  void read_boxes() {
    auto& boxes = drawing_.boxes;
    boxes.reserve(areas_.size() - std::ranges::count_if(areas_, is_outline) + 1);
    lines_.reserve(boxes.capacity());
    for (const Area& area : areas_) {
      if (is_outline(area)) continue;
      const std::optional<std::uint32_t> number = node_number(area.id);
      if (boxes.empty()) drawing_.numbered = number.has_value();
      if (number.has_value() != drawing_.numbered) {
        throw place_.error(area.line, "some boxes have an id like node7, and some have none");
      }
      if (boxes.size() == kMaxBoxes) {
        throw Error({place_.file, "", "the map has more than 10,000 boxes, the most that Doxygen draws",
                     "check that it is one map, as Doxygen wrote it"});
      }
      boxes.push_back({.link = link_to(area.href),
                       .number = number.value_or(0),
                       .area = static_cast<std::uint32_t>(boxes.size()),
                       .rect = rect_of(area)});
      lines_.push_back(area.line);
    }
  }

  Rect rect_of(const Area& area) {
    const std::vector<int>& at = coordinates_;
    if (!parse_coordinates(area.coords, coordinates_) || at.size() != 4 || at[0] >= at[2] || at[1] >= at[3]) {
      throw place_.error(area.line,
                         fmt::format(R"(the coordinates "{}" are not a box's left,top,right,bottom)",
                                     area.coords.substr(0, 60)));
    }
    return {at[0], at[1], at[2], at[3]};
  }

  void put_root_first() {
    auto& boxes = drawing_.boxes;
    const auto is_unlinked = [](const Box& box) { return box.link.page.empty(); };
    const auto root = drawing_.numbered
                          ? std::ranges::min_element(boxes, {}, &Box::number)
                          : std::ranges::min_element(boxes, {}, [](auto& b) { return b.rect.top; });
    if (root != boxes.end() && is_unlinked(*root) && root->number <= 1) {
      drawing_.disordered = root != boxes.begin();
      std::rotate(boxes.begin(), root, root + 1);
      return;
    }
    drawing_.linked_only = true;
    drawing_.disordered = std::ranges::any_of(boxes, is_unlinked);
    constexpr int kAboveAll = -kMaxCoordinate - 1;
    boxes.insert(boxes.begin(), Box{.rect = {0, kAboveAll, 0, kAboveAll}});
  }

  void index_numbers() {
    const auto& boxes = drawing_.boxes;
    if (!drawing_.numbered) return;
    by_number_.reserve(boxes.size());
    for (BoxIndex box = drawing_.linked_only ? 1 : 0; box < boxes.size(); ++box) {
      by_number_.emplace_back(boxes[box].number, box);
    }
    std::ranges::sort(by_number_);
    const auto twin = std::ranges::adjacent_find(by_number_, {}, &Numbered::first);
    if (twin != by_number_.end()) {
      throw place_.error(line_of(twin[1].second), fmt::format("node {} is repeated from line {}", twin->first,
                                                              lines_above() + line_of(twin->second)));
    }
    drawing_.cut = !drawing_.linked_only && by_number_.back().first > boxes.size();
  }

  // An id is `edge3_Node000003_Node000002`. A long arrow can take several areas.
  void read_arrows_by_id() {
    std::vector<std::pair<std::uint32_t, Arrow>> arrows;
    for (const Area& area : areas_) {
      if (!is_outline(area)) continue;
      const std::size_t last = area.id.rfind('_');
      const std::size_t word = area.id.find("edge");
      if (last == npos || word == npos) continue;
      std::uint32_t position = 0;
      std::from_chars(area.id.data() + word + 4, area.id.data() + area.id.size(), position);
      arrows.emplace_back(position,
                          Arrow{box_named(area.id.substr(0, last), area), box_named(area.id, area)});
    }
    std::ranges::sort(arrows);
    arrows.erase(std::unique(arrows.begin(), arrows.end()), arrows.end());
    for (const auto& [position, arrow] : arrows) drawing_.arrows.push_back(arrow);
    // Without arrows, the boxes that a gap stands for may be the owners of those that are left.
    drawing_.disordered |= drawing_.cut && arrows.empty();
  }

  BoxIndex box_named(std::string_view id, const Area& area) const {
    const std::optional<std::uint32_t> number = node_number(id);
    const auto found = std::ranges::lower_bound(by_number_, number.value_or(0), {}, &Numbered::first);
    if (found == by_number_.end() || found->first != number) {
      throw place_.error(area.line, fmt::format("the arrow {} joins a box that the map does not have",
                                                area.id.substr(0, 60)));
    }
    return found->second;
  }

  void read_arrows_by_outline() {
    std::vector<std::vector<int>> outlines;
    for (const Area& area : areas_) {
      if (!is_outline(area)) continue;
      if (!parse_coordinates(area.coords, outlines.emplace_back())) {
        throw place_.error(area.line, "the coordinates of this arrow are not whole numbers");
      }
    }
    drawing_.source_order = false;
    drawing_.arrows = trace_arrows(drawing_.boxes, outlines);
    if (drawing_.states_arrows() && unreached_box(drawing_)) drawing_.arrows.clear();
  }

  // A `.map` file has the root's path. A page's copy escapes it, with "dep" behind it for includers and,
  // in all but the first versions that drop the numbers, an "a" in front.
  void read_name(std::string_view name) {
    drawing_.root_path = name;
    if (!name.contains("_8") || name.find_first_of("./") != npos) return;
    drawing_.direction = name.ends_with("dep") ? Direction::Includers : Direction::Includes;
    if (drawing_.direction == Direction::Includers) name.remove_suffix(3);
    if (!drawing_.numbered && name.starts_with('a')) name.remove_prefix(1);
    drawing_.root_path = unescaped(name);
  }

  int line_of(BoxIndex box) const { return lines_[drawing_.boxes[box].area]; }
  long lines_above() const { return std::ranges::count(place_.before, '\n'); }

  using Numbered = std::pair<std::uint32_t, BoxIndex>;

  std::span<const Area> areas_;
  const MapPlace& place_;
  Drawing drawing_;
  std::vector<int> lines_;
  std::vector<int> coordinates_;
  std::vector<Numbered> by_number_;
};

}  // namespace

Error MapPlace::error(int line, std::string cause) const {
  return Error(
      {file, fmt::format("line {}", std::ranges::count(before, '\n') + line), std::move(cause), kRegenerate});
}

Drawing read_areas(std::string_view map_name, std::span<const Area> areas, const MapPlace& place) {
  return AreaReader(areas, place).read(map_name);
}

}  // namespace incgraph::doxygen
