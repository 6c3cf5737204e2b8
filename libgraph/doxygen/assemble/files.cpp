#include "libgraph/doxygen/assemble/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

namespace incgraph::doxygen {
namespace {

// Doxygen also has pages for READMEs and their kin.
std::vector<bool> files_in_use(const Site& site, const Edges& edges) {
  std::vector<bool> used(site.file_count());
  for (FileIndex file = 0; file < site.file_count(); ++file) {
    if (site.is_named(file) && !site.named[file].external && is_code_name(site.named[file].path))
      used[file] = true;
    for (const Edge& edge : edges.from(file)) {
      if (edge.is_present()) used[file] = used[edge.to] = true;
    }
  }
  for (const Sheet& sheet : site.sheets) used[sheet.files[kRoot]] = true;
  return used;
}

// One path is one file, so those that share a path need more.
std::vector<std::string> distinct_paths(const Site& site) {
  boost::unordered_flat_map<std::string_view, int> read_files;
  for (const Entry& entry : site.named)
    read_files[entry.path] += entry.page.empty() && entry.external ? 0 : 1;
  std::vector<std::string> paths;
  for (const Entry& entry : site.named) {
    const int sharing = read_files[entry.path];
    if (entry.path.empty()) {
      paths.push_back(entry.page.empty() ? fmt::format("(root {})", paths.size())
                                         : fmt::format("(page {})", entry.page));
    } else if (entry.page.empty()) {
      paths.push_back(entry.external && sharing > 0 ? fmt::format("<{}>", entry.path) : entry.path);
    } else {
      paths.push_back(
          sharing == 1 ? entry.path
                       : fmt::format("{} ({}{})", entry.path, entry.external ? "external " : "", entry.page));
    }
  }
  return paths;
}

Certainty certainty_of(const Site& site, const Solution& solution, FileIndex file) {
  if (!site.is_named(file) || site.named[file].listed || site.named[file].external) return Certainty::Exact;
  const SheetIndex own = site.named[file].own_sheet(Direction::Includes);
  const bool has_all = solution.edges.is_closed(file, Direction::Includes) &&
                       (own == kNone || !site.sheets[own].linked_only) &&
                       !std::ranges::contains(solution.edges.from(file), Standing::Possible, &Edge::standing);
  return has_all ? Certainty::Exact : Certainty::AtLeast;
}

File file_of(const Site& site, const std::vector<std::string>& paths, FileIndex file) {
  if (!site.is_named(file)) {
    const auto [index, box] = site.place_of(file);
    const Sheet& sheet = site.sheets[index];
    return {.path = fmt::format("(box {} {} {})", sheet.boxes[box].area,
                                sheet.shows_includes() ? "of" : "above", paths[sheet.files[kRoot]]),
            .kind = FileKind::External,
            .named = false};
  }
  const Entry& entry = site.named[file];
  return {.path = paths[file],
          .kind = entry.external               ? FileKind::External
                  : is_source_name(entry.path) ? FileKind::Source
                                               : FileKind::Header,
          .named = !entry.path.empty(),
          .lacks_folder = !entry.external && entry.source != Entry::Source::Display,
          .editable = !entry.external,
          .doxygen_id = entry.page};
}

// In a whole site a derived edge is among the few that its includer's own sheet allows, and the other
// sheets leave no other owner. Elsewhere an unseen cycle could explain the sheets without it.
Include include_of(const Site& site, const Solution& solution, FileIndex file, const Edge& edge) {
  constexpr float kAlmostSure = 0.99F;
  if (edge.standing == Standing::Stated) return {.evidence = Evidence::Stated};
  const bool is_bounded =
      solution.is_whole && site.is_named(file) && site.named[file].own_sheet(Direction::Includes) != kNone;
  if (edge.standing == Standing::Proved || (edge.is_certain() && is_bounded))
    return {.evidence = Evidence::Proved};
  return {.evidence = Evidence::Inferred, .confidence = std::min(edge.confidence, kAlmostSure)};
}

void add_picture(const Sheet& sheet, const std::vector<Added>& added, GraphBuilder& builder) {
  std::vector<BoxIndex> by_area(sheet.size(), kNone);
  for (BoxIndex box = sheet.linked_only ? 1 : 0; box < sheet.size(); ++box)
    by_area[sheet.boxes[box].area] = box;
  Picture picture{.root = *added[sheet.files[kRoot]].id, .shows_includers = !sheet.shows_includes()};
  picture.boxes.reserve(sheet.size());
  for (const BoxIndex box : by_area) {
    if (box == kNone || !added[sheet.files[box]].id) continue;
    const Rect& rect = sheet.boxes[box].rect;
    picture.boxes.push_back({*added[sheet.files[box]].id, rect.left, rect.top, rect.right, rect.bottom});
  }
  builder.add(std::move(picture));
}

}  // namespace

std::vector<Added> add_files(const Site& site, const Solution& solution, GraphBuilder& builder) {
  const std::vector<bool> used = files_in_use(site, solution.edges);
  const std::vector<std::string> paths = distinct_paths(site);
  std::vector<Added> added(site.file_count());
  for (FileIndex index = 0; index < site.file_count(); ++index) {
    if (!used[index]) continue;
    File file = file_of(site, paths, index);
    file.may_be_duplicate = solution.may_be_duplicate[index];
    file.includes_known = certainty_of(site, solution, index);
    added[index].id = builder.add(std::move(file));
  }
  for (FileIndex file = 0; file < site.file_count(); ++file) {
    for (const Edge& edge : solution.edges.from(file)) {
      if (!edge.is_present()) continue;
      Include include = include_of(site, solution, file, edge);
      include.from = *added[file].id;
      include.to = *added[edge.to].id;
      added[file].includes.push_back({edge, builder.add(include)});
    }
  }
  for (const Sheet& sheet : site.sheets) {
    if (sheet.placed) add_picture(sheet, added, builder);
  }
  return added;
}

}  // namespace incgraph::doxygen
