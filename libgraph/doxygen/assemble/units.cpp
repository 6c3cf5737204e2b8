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
        reached_in_(site.file_count()) {}

  Unit unit_of(FileIndex root) {
    const SheetIndex own = own_ =
        site_.is_named(root) ? site_.named[root].own_sheet(Direction::Includes) : kNone;
    const bool is_bounded = own != kNone && !solution_.sheets[own].settled;
    sheet_ = is_bounded ? &site_.sheets[own] : &no_sheet_;
    is_whole_ = is_bounded && !solution_.sheets[own].may_be_cut;
    boxes_.turn_to(*sheet_);
    walk(root, kNone);
    // Any header that is known by its spelling may be one of the sheet's unnamed boxes, so those get only
    // the places that are left.
    const auto is_spelled = [&](FileIndex file) { return site_.is_named(file) && site_.is_unlinked(file); };
    const auto spelled = std::ranges::count_if(reached_, is_spelled);
    if (spelled > 0 && is_bounded) {
      const auto unlinked =
          std::ranges::count_if(sheet_->files, [&](FileIndex f) { return site_.is_unlinked(f); });
      walk(root, static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(unlinked - spelled, 0)));
    }
    if (own != kNone && reached_.size() < site_.sheets[own].size()) unit_.files_known |= Certainty::AtLeast;
    if (sheet_->linked_only) unit_.files_known |= Certainty::AtLeast;
    return std::move(unit_);
  }

 private:
  void walk(FileIndex root, std::uint32_t room_for_unnamed) {
    room_for_unnamed_ = room_for_unnamed;
    unit_ = {.source = *added_[root].id};
    unnamed_.clear();
    for (const FileIndex file : sheet_->files) {
      if (!is_whole_ && !site_.is_named(file)) unnamed_.push_back(solution_.matches.twin_on(file, own_));
    }
    reached_in_[root] = ++walks_;
    reached_ = {root};
    for (std::size_t next = 0; next < reached_.size(); ++next) read(reached_[next]);
  }

  void read(FileIndex file) {
    const Added& added = added_[file];
    if (!is_whole_ && hides_files(file)) unit_.files_known |= Certainty::AtLeast;
    taken_.clear();
    for (const auto& [edge, id] : added.includes) {
      if (reached_in_[edge.to] != walks_) {
        if (!admits(file, edge)) {
          if (!is_whole_) unit_.files_known |= Certainty::AtLeast;
          continue;
        }
        reached_in_[edge.to] = walks_;
        reached_.push_back(edge.to);
      }
      taken_.push_back(id);
    }
    if (taken_.size() < added.includes.size())
      unit_.readings.push_back(builder_.add(Reading{*added.id, taken_}));
  }

  // An include that is merely possible leads to a file that is reached anyway.
  bool hides_files(FileIndex file) const {
    if (!site_.is_named(file)) return solution_.unlinked_have_arrows;
    const SheetIndex own = site_.named[file].own_sheet(Direction::Includes);
    const bool lacks_unlinked = own != kNone && site_.sheets[own].linked_only && !site_.is_listed(file);
    return lacks_unlinked || !solution_.edges.is_closed(file, Direction::Includes);
  }

  bool admits(FileIndex includer, const Edge& edge) {
    const bool is_on_sheet = boxes_[edge.to] != kNone;
    if (site_.is_named(edge.to)) {
      // A list's header may be on the sheet without its name.
      return is_on_sheet ||
             (is_whole_ ? site_.is_listed(includer) && site_.named[edge.to].external : edge.is_certain());
    }
    if (room_for_unnamed_ == 0) return false;
    if (!is_on_sheet) {
      const auto may_be_it = [&](FileIndex other) { return solution_.matches.may_be_same(edge.to, other); };
      if (is_whole_ || !edge.is_certain() || std::ranges::any_of(unnamed_, may_be_it)) return false;
      unnamed_.push_back(edge.to);
    }
    --room_for_unnamed_;
    return true;
  }

  const Site& site_;
  const Solution& solution_;
  const std::vector<Added>& added_;
  GraphBuilder& builder_;
  BoxLookup boxes_;
  const Sheet no_sheet_{};
  std::vector<std::uint32_t> reached_in_;  // By file: the last walk that reached it.
  std::uint32_t walks_ = 0;

  Unit unit_;
  SheetIndex own_ = kNone;
  const Sheet* sheet_ = nullptr;
  bool is_whole_ = false;
  std::uint32_t room_for_unnamed_ = 0;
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
