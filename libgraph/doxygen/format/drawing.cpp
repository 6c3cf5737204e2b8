#include "libgraph/doxygen/format/drawing.hpp"

#include <algorithm>
#include <charconv>

#include "libgraph/model/digraph.hpp"

namespace incgraph::doxygen {

bool is_include_graph(const Drawing& drawing) {
  if (graph_name(drawing.name)) return true;
  if (names_other_graph(drawing.name) || drawing.root_path.contains("::")) return false;
  const auto links_to_other = [](const Box& box) {
    return box.link.member || names_other_page(box.link.page);
  };
  const auto links_to_file = [](const Box& box) { return box.link.page.contains("_8"); };
  if (std::ranges::any_of(drawing.boxes, links_to_other)) return false;
  return is_code_name(drawing.root_path) || std::ranges::any_of(drawing.boxes, links_to_file) ||
         (drawing.root_path.contains('/') && !drawing.root_path.contains('<'));
}

std::optional<BoxIndex> unreached_box(const Drawing& drawing) {
  std::vector<Arc> arcs;
  arcs.reserve(drawing.arrows.size());
  for (const Arrow arrow : drawing.arrows) arcs.emplace_back(arrow.from, arrow.to);
  std::ranges::sort(arcs);
  const std::vector<bool> reached = Digraph(drawing.boxes.size(), arcs).reached_from({&kRoot, 1});
  const auto unreached = std::find(reached.begin(), reached.end(), false);
  if (unreached == reached.end()) return {};
  return unreached - reached.begin();
}

std::optional<std::uint32_t> node_number(std::string_view id) {
  std::size_t digits = id.size();
  while (digits > 0 && id[digits - 1] >= '0' && id[digits - 1] <= '9') --digits;
  const std::string_view word = id.substr(0, digits);
  if (!word.ends_with("node") && !word.ends_with("Node")) return {};
  std::uint32_t number = 0;
  if (std::from_chars(id.data() + digits, id.data() + id.size(), number).ec != std::errc()) return {};
  return number;
}

}  // namespace incgraph::doxygen
