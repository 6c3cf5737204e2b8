#include "test/accuracy/corpus.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <map>

#include "libgraph/base/text.hpp"
#include "libgraph/doxygen/format/map.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph::accuracy {
namespace {

using infer::Arrow;
using infer::Box;
using infer::BoxIndex;

std::vector<Box> boxes_of(const doxygen::Drawing& map) {
  std::vector<Box> boxes;
  boxes.reserve(map.boxes.size());
  for (const doxygen::Box& box : map.boxes) {
    boxes.push_back({.number = box.number,
                     .left = box.rect.left,
                     .top = box.rect.top,
                     .right = box.rect.right,
                     .bottom = box.rect.bottom,
                     .linked = !box.link.page.empty(),
                     .source = doxygen::is_source_name(doxygen::unescaped(box.link.page))});
  }
  return boxes;
}

// A box's number is its place among the nodes of the .dot file, in order of first mention.
std::vector<Arrow> read_truth(const std::string& path, const std::vector<Box>& boxes) {
  std::map<std::uint32_t, BoxIndex> box_by_number;
  for (BoxIndex box = 0; box < boxes.size(); ++box) box_by_number[*boxes[box].number] = box;
  std::map<unsigned, std::uint32_t> numbers;
  const auto box_of = [&](unsigned node) {
    return box_by_number.at(numbers.emplace(node, numbers.size() + 1).first->second);
  };
  std::vector<Arrow> arrows;
  const std::string text = os::read_file(path);
  for (const std::string_view line : split(text, '\n')) {
    unsigned from = 0;
    unsigned to = 0;
    if (std::sscanf(std::string(line).c_str(), " Node%u -> Node%u", &from, &to) == 2)
      arrows.push_back({box_of(from), box_of(to)});
  }
  std::ranges::sort(arrows);
  arrows.erase(std::ranges::unique(arrows).begin(), arrows.end());
  return arrows;
}

}  // namespace

Project read_project(const std::string& folder) {
  Project project{.name = std::filesystem::path(os::real_path(folder)).filename()};
  for (const std::string& path : os::list_files(folder).files) {
    if (!path.ends_with("__incl.map")) continue;
    const doxygen::Drawing map = doxygen::read_maps(os::read_file(path), path).front();
    if (map.states_arrows() || map.linked_only) continue;
    Example example{.drawing = {.boxes = boxes_of(map), .of_includers = path.ends_with("__dep__incl.map")}};
    example.truth = read_truth(std::filesystem::path(path).replace_extension("dot"), example.drawing.boxes);
    project.examples.push_back(std::move(example));
  }
  if (project.examples.empty()) {
    throw Error({.file = folder,
                 .cause = "holds no include map of Doxygen 1.8.15 to 1.9.6",
                 .remedy = "name a site made with DOT_CLEANUP=NO, or a folder that make-corpus wrote"});
  }
  return project;
}

Example without_numbers(Example example) {
  for (Box& box : example.drawing.boxes) box.number.reset();
  return example;
}

Example linked_only(const Example& example) {
  const std::vector<Box>& boxes = example.drawing.boxes;
  Example reduced{
      .drawing = {.boxes = {Box{}}, .of_includers = example.drawing.of_includers, .linked_only = true}};
  std::map<BoxIndex, BoxIndex> kept = {{0, 0}};
  for (BoxIndex box = 1; box < boxes.size(); ++box) {
    if (!boxes[box].linked) continue;
    kept[box] = reduced.drawing.boxes.size();
    reduced.drawing.boxes.push_back(boxes[box]);
  }
  for (const auto [from, to] : example.truth) {
    if (kept.contains(from) && kept.contains(to)) reduced.truth.push_back({kept[from], kept[to]});
  }
  return reduced;
}

}  // namespace incgraph::accuracy
