#include "libgraph/doxygen/assemble/units.hpp"

#include <algorithm>

#include "libgraph/model/digraph.hpp"

namespace incgraph::doxygen {
namespace {

// The sources or, without any, one file for each set that nothing else includes.
std::vector<FileIndex> unit_roots(const std::vector<Added>& added, GraphBuilder& builder) {
  std::vector<FileIndex> roots;
  std::vector<Arc> arcs;
  for (FileIndex file = 0; file < added.size(); ++file) {
    if (added[file].id && builder[*added[file].id].kind == FileKind::Source) roots.push_back(file);
    for (const Added::Include& include : added[file].includes) arcs.emplace_back(file, include.edge.to);
  }
  if (!roots.empty()) return roots;
  const StrongComponents sets = Digraph(added.size(), arcs).strong_components();
  std::vector<bool> covered(sets.count);
  for (const auto& [from, to] : arcs) {
    if (sets.of_node[from] != sets.of_node[to]) covered[sets.of_node[to]] = true;
  }
  for (FileIndex file = 0; file < added.size(); ++file) {
    if (!added[file].id || covered[sets.of_node[file]]) continue;
    covered[sets.of_node[file]] = true;
    roots.push_back(file);
  }
  return roots;
}

class UnitWalk {
 public:
  UnitWalk(const Site& site, const Solution& solution, const std::vector<Added>& added, GraphBuilder& builder)
      : site_(site),
        solution_(solution),
        added_(added),
        builder_(builder),
        boxes_(site),
        reached_by_(site.file_count(), kNone) {}

  Unit unit_of(FileIndex root) {
    const SheetIndex own = site_.is_named(root) ? site_.named[root].own_sheet(Direction::Includes) : kNone;
    const Sheet none;
    const Sheet& sheet = own == kNone || solution_.sheets[own].settled ? none : site_.sheets[own];
    is_whole_ = &sheet != &none && !solution_.sheets[own].may_be_cut;
    boxes_.turn_to(sheet);
    unit_ = {.source = *added_[root].id};
    unnamed_ = sheet.files;
    std::erase_if(unnamed_, [&](FileIndex file) { return site_.is_named(file); });

    root_ = reached_by_[root] = root;
    reached_ = {root};
    for (std::size_t next = 0; next < reached_.size(); ++next) read(reached_[next]);
    if (sheet.linked_only) unit_.files_known |= Certainty::AtLeast;
    if (is_whole_ && reached_.size() != sheet.size()) unit_.files_known = Certainty::Estimate;
    return std::move(unit_);
  }

 private:
  void read(FileIndex file) {
    const Added& added = added_[file];
    if (!is_whole_ && builder_[*added.id].includes_known != Certainty::Exact &&
        !solution_.edges.is_closed(file, Direction::Includes)) {
      unit_.files_known |= Certainty::AtLeast;
    }
    taken_.clear();
    for (const auto& [edge, id] : added.includes) {
      if (reached_by_[edge.to] != root_) {
        if (!admits(file, edge)) continue;
        reached_by_[edge.to] = root_;
        reached_.push_back(edge.to);
      }
      taken_.push_back(id);
    }
    if (taken_.size() < added.includes.size())
      unit_.readings.push_back(builder_.add(Reading{*added.id, taken_}));
  }

  bool admits(FileIndex includer, const Edge& edge) {
    if (boxes_[edge.to] != kNone) return true;
    // A list's header may be on the sheet without its name.
    if (is_whole_) return site_.is_listed(includer) && site_.named[edge.to].external;
    const bool may_be_there = !site_.is_named(edge.to) && std::ranges::any_of(unnamed_, [&](FileIndex other) {
      return solution_.matches.may_be_same(edge.to, other);
    });
    if (may_be_there || !edge.is_certain()) {
      unit_.files_known |= Certainty::AtLeast;
      return false;
    }
    if (!site_.is_named(edge.to)) unnamed_.push_back(edge.to);
    return true;
  }

  const Site& site_;
  const Solution& solution_;
  const std::vector<Added>& added_;
  GraphBuilder& builder_;
  BoxLookup boxes_;
  std::vector<FileIndex> reached_by_;

  Unit unit_;
  FileIndex root_ = 0;
  bool is_whole_ = false;
  std::vector<FileIndex> reached_;
  std::vector<FileIndex> unnamed_;
  std::vector<IncludeId> taken_;
};

}  // namespace

void add_units(const Site& site, const Solution& solution, const std::vector<Added>& added,
               GraphBuilder& builder) {
  UnitWalk walk(site, solution, added, builder);
  for (const FileIndex root : unit_roots(added, builder)) builder.add(walk.unit_of(root));
}

}  // namespace incgraph::doxygen
