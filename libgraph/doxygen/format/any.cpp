#include "libgraph/doxygen/format/any.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/format/dot.hpp"
#include "libgraph/doxygen/format/html.hpp"
#include "libgraph/doxygen/format/map.hpp"
#include "libgraph/doxygen/format/page.hpp"
#include "libgraph/doxygen/format/svg.hpp"
#include "libgraph/doxygen/format/xml.hpp"

namespace incgraph::doxygen {
namespace {

constexpr auto npos = std::string_view::npos;

void check_reach(const Drawing& drawing) {
  if (!drawing.states_arrows() && !drawing.labelled) return;
  if (const std::optional<BoxIndex> box = unreached_box(drawing)) {
    throw Error({drawing.file, fmt::format("node {}", drawing.boxes[*box].number),
                 "no arrows lead from the root to this box, so part of the graph is missing", kRegenerate});
  }
}

Contents read_file_page(std::string_view text, const std::string& file) {
  std::optional<Record> record = link_to(base_name(file)).listing ? std::nullopt : read_page(text, file);
  if (!record) return {};
  // A browser saves a page under its title.
  if (!is_opaque(record->page) && !record->path.ends_with(unescaped(record->page))) record->page.clear();
  std::vector<Drawing> maps = read_page_maps(text, file, *record, record->graphs);
  return {{std::move(*record)}, std::move(maps)};
}

}  // namespace

Format format_of(std::string_view text) {
  const auto has = [&](std::string_view words) { return text.contains(words); };
  const auto has_tag = [&](std::string_view name) { return find_tag(text, name) != npos; };
  if (has_tag("doxygen") && has_tag("compounddef")) return Format::Xml;
  if (has_tag("title") && (has("headertitle") || has("textblock"))) return Format::Page;
  if (has_tag("area") || (has_tag("map") && (has("<map id=") || has("<map name=")))) return Format::Map;
  if (has_tag("svg") && has("<title>Node")) return Format::Svg;
  if (has("digraph") && has("Node") && has("label=")) return Format::Dot;
  return Format::Unknown;
}

Contents read_graphs(Format format, std::string_view text, const std::string& file) {
  Contents contents;
  std::vector<Drawing>& drawings = contents.drawings;
  if (format == Format::Dot) {
    drawings.push_back(read_dot(text, file));
  } else if (format == Format::Svg) {
    drawings.push_back(read_svg(text, file));
  } else {
    drawings = read_maps(text, file);
  }
  std::string_view stem = stem_of(file);
  if (stem.ends_with("_org")) stem.remove_suffix(4);
  if (drawings.size() == 1 && (graph_name(stem) || drawings[0].name.empty())) drawings[0].name = stem;
  std::erase_if(drawings, [](const Drawing& drawing) { return !is_include_graph(drawing); });
  std::ranges::for_each(drawings, check_reach);
  return contents;
}

Contents read_any(std::string_view text, const std::string& file) {
  const Format format = format_of(text);
  if (format == Format::Page) return read_file_page(text, file);
  if (format != Format::Xml) return read_graphs(format, text, file);
  std::optional<Record> record = read_xml(text, file);
  return record ? Contents{.records = {std::move(*record)}} : Contents{};
}

std::vector<Drawing> read_page_maps(std::string_view text, const std::string& file, const Record& record,
                                    const std::vector<Record::Graph>& wanted) {
  std::vector<Drawing> drawings;
  if (wanted.empty()) return drawings;
  const std::vector<std::string_view> parts = find_maps(text, file);
  for (const Record::Graph& graph : wanted) {
    if (graph.map.empty()) continue;
    // A map follows the <img> that uses it.
    const std::size_t use = text.find(graph.map);
    const auto part = std::ranges::find_if(parts, [&](std::string_view each) {
      return static_cast<std::size_t>(each.data() - text.data()) > use;
    });
    if (part == parts.end()) continue;
    Drawing& drawing = drawings.emplace_back(read_map(text, *part, file));
    drawing.name = graph.name;
    drawing.direction = graph.direction;
    if (!record.path.empty()) drawing.root_path = record.path;
    check_reach(drawing);
  }
  return drawings;
}

}  // namespace incgraph::doxygen
