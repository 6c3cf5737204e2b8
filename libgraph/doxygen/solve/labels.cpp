#include "libgraph/doxygen/solve/labels.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "libgraph/base/groups.hpp"
#include "libgraph/base/parallel.hpp"
#include "libgraph/doxygen/solve/replay.hpp"

namespace incgraph::doxygen {
namespace {

std::span<const FileIndex> list_of(const Site& site, FileIndex file) {
  return site.is_listed(file) ? *site.named[file].listed : std::span<const FileIndex>();
}

// Draws the graph again as Doxygen does, breadth first up to the number of boxes. If that gives every link
// its place, it gives the other boxes their names.
bool label_by_replay(const Site& site, Sheet& sheet) {
  std::vector<FileIndex> drawn{sheet.files[kRoot]};
  boost::unordered_flat_map<FileIndex, BoxIndex> box_of{{drawn[kRoot], kRoot}};
  std::vector<Arrow> arrows;
  for (BoxIndex box = 0; box < drawn.size(); ++box) {
    if (!site.is_listed(drawn[box]) && !site.named[drawn[box]].external) return false;
    for (const FileIndex target : list_of(site, drawn[box])) {
      if (drawn.size() < sheet.size() && box_of.emplace(target, drawn.size()).second) drawn.push_back(target);
      const auto found = box_of.find(target);
      if (found != box_of.end()) arrows.push_back({box, found->second});
      // Only the largest sheets can be cut. From a smaller one, Doxygen dropped a file that has no page.
      if (found == box_of.end() && sheet.size() < site.sheets.back().size()) return false;
    }
  }
  std::vector<FileIndex> files;
  for (const BoxIndex box : replay(drawn.size(), arrows).by_area) files.push_back(drawn[box]);
  const auto fits = [&](FileIndex seen, FileIndex replayed) {
    return seen == replayed || (!site.is_named(seen) && site.is_unlinked(replayed));
  };
  if (!std::ranges::equal(sheet.files, files, fits)) return false;
  sheet.files = std::move(files);
  return true;
}

// A file's arrows and its list are both in source order.
void label_by_arrows(const Site& site, Sheet& sheet) {
  const Groups<> out(sheet.size(), sheet.arrows.size(),
                     [&](std::uint32_t i) { return sheet.arrows[i].from; });
  boost::unordered_flat_map<FileIndex, BoxIndex> box_of;
  for (BoxIndex box = 0; box < sheet.size(); ++box) {
    const std::span<const FileIndex> list = list_of(site, sheet.files[box]);
    const auto target = [&](std::uint32_t arrow) { return sheet.arrows[arrow].to; };
    const auto fits = [&](BoxIndex seen, FileIndex listed) {
      return sheet.files[seen] == listed || (!site.is_named(sheet.files[seen]) && site.is_unlinked(listed));
    };
    if (!std::ranges::equal(out[box], list, fits, target)) continue;
    for (std::size_t i = 0; i < list.size(); ++i) {
      const BoxIndex seen = target(out[box][i]);
      if (box_of.emplace(list[i], seen).first->second == seen) sheet.files[seen] = list[i];
    }
  }
}

}  // namespace

void label_from_lists(Site& site) {
  if (std::ranges::none_of(site.named, [](const Entry& entry) { return entry.listed.has_value(); })) return;
  parallel_for(site.sheets.size(), [&](std::size_t index, std::size_t) {
    Sheet& sheet = site.sheets[index];
    if (sheet.labelled || sheet.linked_only || !sheet.shows_includes() || label_by_replay(site, sheet))
      return;
    if (sheet.source_order) label_by_arrows(site, sheet);
  });
}

}  // namespace incgraph::doxygen
