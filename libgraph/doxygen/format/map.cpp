#include "libgraph/doxygen/format/map.hpp"

#include <tinyxml2.h>

#include <algorithm>
#include <cstring>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/format/areas.hpp"
#include "libgraph/doxygen/format/html.hpp"

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

// None unless the element is an <area> exactly as Graphviz writes it.
std::optional<Area> area_of(const tinyxml2::XMLElement& element) {
  if (std::strcmp(element.Name(), "area") != 0 || !element.NoChildren()) return {};
  Area area{.line = element.GetLineNum()};
  for (const auto* attribute = element.FirstAttribute(); attribute != nullptr;
       attribute = attribute->Next()) {
    const std::string_view name = attribute->Name();
    if (name.front() < 'a') return {};
    if (name == "shape") area.shape = attribute->Value();
    if (name == "id") area.id = attribute->Value();
    if (name == "href") area.href = attribute->Value();
    if (name == "coords") area.coords = attribute->Value();
  }
  return area;
}

// Half of a typical area's attributes say nothing, and tinyxml2's time grows with the square of their number.
std::string without_defaults(std::string_view part) {
  constexpr std::string_view kDefaults[] = {R"(shape="rect" )", R"(title=" " alt="" )"};
  std::string text;
  text.reserve(part.size());
  std::size_t copied = 0;
  for (std::size_t space = part.find(' '); space != npos;
       space = part.find(' ', std::max(space + 1, copied))) {
    for (const std::string_view attributes : kDefaults) {
      if (!part.substr(space + 1).starts_with(attributes)) continue;
      text.append(part.substr(copied, space + 1 - copied));
      copied = space + 1 + attributes.size();
      break;
    }
  }
  return text.append(part.substr(copied));
}

std::optional<Drawing> read_as_xml(std::string_view part, const MapPlace& place) {
  const std::string text = without_defaults(part);
  tinyxml2::XMLDocument document;
  if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) return {};
  const tinyxml2::XMLElement* map = document.FirstChildElement("map");
  if (map == nullptr || map->Attribute("name") == nullptr) return {};
  constexpr std::size_t kBytesPerArea = 64;
  std::vector<Area> areas;
  areas.reserve(part.size() / kBytesPerArea);
  for (const auto* element = map->FirstChildElement(); element; element = element->NextSiblingElement()) {
    const std::optional<Area> area = area_of(*element);
    if (!area) return {};
    areas.push_back(*area);
  }
  return read_areas(map->Attribute("name"), areas, place);
}

Drawing read_as_html(std::string_view part, const MapPlace& place) {
  const std::vector<HtmlElement> elements = html_elements(part, {"map", "area"});
  std::string_view name;
  std::vector<Area> areas;
  for (const HtmlElement& element : elements) {
    if (element.name == "map") {
      name = element["name"].empty() ? element["id"] : element["name"];
    } else {
      areas.push_back({element["shape"], element["id"], element["href"], element["coords"], element.line});
    }
  }
  // A quote that is never closed swallows the tags after it, and HTML has no error for that.
  std::size_t tags = 0;
  for (std::size_t at = find_tag(part, "area"); at != npos; at = find_tag(part, "area", at + 1)) ++tags;
  if (areas.size() < tags) {
    throw place.error(areas.empty() ? 1 : areas.back().line, "an <area> tag here or earlier is not complete");
  }
  return read_areas(name, areas, place);
}

// A title above a pasted map, and the <img> above a page's map, hold the name of the graph's file.
std::string_view name_above(std::string_view before) {
  constexpr std::size_t kLookBack = 1000;
  before.remove_prefix(before.size() - std::min(before.size(), kLookBack));
  const std::size_t suffix = before.rfind("__incl");
  if (suffix == npos || find_tag(before, "/map", suffix) != npos) return {};
  const std::size_t start = before.find_last_of(" \t\r\n/\\\"'`=>[(|*#:", suffix) + 1;
  return without_bom(before.substr(start, suffix + 6 - start));
}

}  // namespace

std::vector<std::string_view> find_maps(std::string_view text, const std::string& file) {
  const auto damaged = [&](std::size_t at, const char* cause) {
    return Error({file, place_of(text, at), cause, kRegenerate});
  };
  constexpr const char* kCutShort = "the map is cut short: no </map> follows";
  std::vector<std::string_view> parts;
  std::size_t open = npos;
  std::size_t last_area = npos;
  for (std::size_t at = text.find('<'); at != npos; at = text.find('<', at + 1)) {
    const std::string_view tag = text.substr(at);
    if (starts_with_tag(tag, "area")) {
      if (open == npos && !tag.starts_with("<area>")) throw damaged(at, "this <area> has no <map> before it");
      if (open != npos) last_area = at;
    } else if (starts_with_tag(tag, "map") && !tag.starts_with("<map>")) {  // That is prose, or C++.
      if (last_area != npos) throw damaged(last_area, kCutShort);
      open = at;
    } else if (const std::size_t end = starts_with_tag(tag, "/map") && open != npos ? tag.find('>') : 0;
               end) {
      if (end == npos) break;
      parts.push_back(text.substr(open, at + end + 1 - open));
      open = last_area = npos;
    }
  }
  if (open != npos) throw damaged(last_area != npos ? last_area : open, kCutShort);
  return parts;
}

Drawing read_map(std::string_view text, std::string_view part, const std::string& file) {
  const MapPlace place{file, text.substr(0, part.data() - text.data())};
  std::optional<Drawing> drawing = read_as_xml(part, place);
  if (!drawing) drawing = read_as_html(part, place);
  drawing->name = name_above(place.before);
  return std::move(*drawing);
}

std::vector<Drawing> read_maps(std::string_view text, const std::string& file) {
  std::vector<Drawing> drawings;
  for (const std::string_view part : find_maps(text, file)) drawings.push_back(read_map(text, part, file));
  if (drawings.empty()) {
    throw Error({file, "line 1",
                 trimmed(without_bom(text)).empty() ? "the file is empty" : "it holds no <map>",
                 "name a file that Doxygen wrote, such as main_8cpp__incl.map, saved as UTF-8"});
  }
  return drawings;
}

}  // namespace incgraph::doxygen
