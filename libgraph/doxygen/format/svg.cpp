#include "libgraph/doxygen/format/svg.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <charconv>
#include <cmath>

#include "libgraph/doxygen/format/xml_document.hpp"

namespace incgraph::doxygen {
namespace {

// Calls `visit` for the elements below one, in order, and enters those for which it returns true. tinyxml2
// limits the depth.
template <class Visit>
void descend(const XmlElement& element, const Visit& visit) {
  for (const XmlElement* child = element.FirstChildElement(); child; child = child->NextSiblingElement()) {
    if (visit(*child)) descend(*child, visit);
  }
}

// The numbers of a polygon or a path, turned from points to pixels.
std::vector<int> pixels_in(std::string_view text) {
  std::vector<int> pixels;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    double points = 0;
    const auto [next, error] = std::from_chars(at, end, points, std::chars_format::fixed);
    const bool is_number = error == std::errc() && std::abs(points) < kMaxCoordinate / 4.0;
    if (is_number) pixels.push_back(static_cast<int>(std::lround(points * 96 / 72)));
    at = std::max(next, at + 1);
  }
  return pixels;
}

// What a <g> of class "node" or "edge" holds.
struct Shape {
  std::string_view title, href, stroke, polygon, path;
  std::string text;
  int line = 0;
};

Shape shape_of(const XmlElement& group) {
  Shape shape{.line = group.GetLineNum()};
  descend(group, [&](const XmlElement& part) {
    const std::string_view name = part.Name();
    if (name == "title") shape.title = or_empty(part.GetText());
    if (name == "a") shape.href = or_empty(part.Attribute(part.Attribute("href") ? "href" : "xlink:href"));
    if (name == "text") shape.text += or_empty(part.GetText());
    if (name == "path") shape.path = or_empty(part.Attribute("d"));
    if (name == "polygon") {
      shape.polygon = or_empty(part.Attribute("points"));
      shape.stroke = or_empty(part.Attribute("stroke"));
    }
    return true;
  });
  return shape;
}

Rect bounds_of(const std::vector<int>& corners) {
  if (corners.size() < 2) return {};
  Rect rect{corners[0], corners[1], corners[0], corners[1]};
  for (std::size_t i = 0; i + 1 < corners.size(); i += 2) {
    rect = {std::min(rect.left, corners[i]), std::min(rect.top, corners[i + 1]),
            std::max(rect.right, corners[i]), std::max(rect.bottom, corners[i + 1])};
  }
  return rect;
}

// A link within the site is a bare name or, with CREATE_SUBDIRS, `../../d3/d71/name`.
bool leaves_site(std::string_view href) {
  const std::string_view folder = href.substr(0, href.size() - base_name(href).size());
  return !folder.empty() && !folder.starts_with('$') &&
         !(folder.starts_with("../../d") && folder.size() == 13) && folder != "../../";
}

Box box_of(const Shape& node, std::uint32_t number) {
  Box box{.link = link_to(node.href),
          .label = node.text,
          .number = number,
          .rect = bounds_of(pixels_in(node.polygon)),
          .hides_some = node.stroke == "red" || node.stroke == "#ff0000"};
  box.link.foreign |= leaves_site(node.href);
  return box;
}

// In a graph of includers the arrowhead is at the start of the line.
Direction direction_of(const Shape& edge) {
  const std::vector<int> line = pixels_in(edge.path);
  const std::vector<int> head = pixels_in(edge.polygon);
  if (line.size() < 4 || head.size() < 2) return Direction::Includes;
  const auto away = [&](std::size_t at) { return std::hypot(line[at] - head[0], line[at + 1] - head[1]); };
  return away(0) < away(line.size() - 2) ? Direction::Includers : Direction::Includes;
}

// Graphviz draws upwards from 0, and maps keep a margin.
void move_into_view(std::vector<Box>& boxes) {
  constexpr int kMargin = 5;
  const int shift =
      kMargin - std::ranges::min(boxes, {}, [](const Box& box) { return box.rect.top; }).rect.top;
  for (Box& box : boxes) {
    const Rect rect = box.rect;
    box.rect = {rect.left + kMargin, rect.top + shift, rect.right + kMargin, rect.bottom + shift};
  }
}

}  // namespace

Drawing read_svg(std::string_view text, const std::string& file) {
  tinyxml2::XMLDocument document;
  std::vector<Shape> nodes;
  std::vector<Shape> edges;
  descend(parse_xml(document, text, file), [&](const XmlElement& element) {
    const std::string_view kind = or_empty(element.Attribute("class"));
    if (kind != "node" && kind != "edge") return true;
    (kind == "node" ? nodes : edges).push_back(shape_of(element));
    return false;
  });
  if (nodes.empty()) throw xml_error(file, 1, "the picture holds no graph");

  Drawing drawing{.file = file, .root_path = nodes[kRoot].text, .labelled = true, .source_order = false};
  boost::unordered_flat_map<std::string_view, BoxIndex> boxes;
  for (const Shape& node : nodes) {
    const std::optional<std::uint32_t> number = node_number(node.title);
    const auto index = static_cast<BoxIndex>(drawing.boxes.size());
    if (!number || !boxes.emplace(node.title, index).second) {
      throw xml_error(file, node.line, "this node has no title of its own like Node7");
    }
    drawing.boxes.push_back(box_of(node, *number));
    drawing.boxes.back().area = index;
    drawing.cut |= drawing.boxes.back().hides_some;
  }
  for (const Shape& edge : edges) {
    const std::size_t arrow = edge.title.find("->");
    const auto from = boxes.find(edge.title.substr(0, arrow));
    const auto to = boxes.find(arrow == std::string_view::npos ? "" : edge.title.substr(arrow + 2));
    if (from == boxes.end() || to == boxes.end()) {
      throw xml_error(file, edge.line, "this arrow joins a node that the picture does not have");
    }
    drawing.arrows.push_back({from->second, to->second});
    if (!drawing.direction && from != to) drawing.direction = direction_of(edge);
  }
  move_into_view(drawing.boxes);
  return drawing;
}

}  // namespace incgraph::doxygen
