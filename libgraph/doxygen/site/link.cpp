#include "libgraph/doxygen/site/link.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <tuple>

#include "libgraph/doxygen/site/catalog.hpp"
#include "libgraph/doxygen/site/roots.hpp"

namespace incgraph::doxygen {
namespace {

auto strength_of(const Sheet& sheet) {
  return std::tuple(sheet.labelled, sheet.states_arrows(), sheet.numbered);
}

// A `.dot` file lacks the places of its boxes. The older maps number them in the order that it names them.
void copy_places(const Sheet& map, Sheet& graph) {
  if (graph.placed || !map.placed || !map.numbered || map.size() != graph.size()) return;
  boost::unordered_flat_map<std::uint32_t, const Box*> by_number;
  for (const Box& box : map.boxes) by_number.emplace(box.number, &box);
  for (BoxIndex index = 0; index < graph.size(); ++index) {
    Box& box = graph.boxes[index];
    const auto twin = by_number.find(map.states_arrows() || map.labelled ? box.number : index + 1);
    if (twin == by_number.end() || twin->second->link.page != box.link.page) return;
    box.rect = twin->second->rect;
    box.area = twin->second->area;
  }
  graph.placed = true;
}

// With FULL_PATH_NAMES=NO, only the trails on the pages tell the folders.
void add_folders(std::vector<Record>& records) {
  const auto has_folder = [](const Record& record) { return record.path.contains('/'); };
  const auto is_elsewhere = [&](const Record& record) { return record.folder != records[0].folder; };
  if (std::ranges::any_of(records, has_folder) || std::ranges::none_of(records, is_elsewhere)) return;
  for (Record& record : records) record.path.insert(0, record.folder);
}

std::string_view without_dots(std::string_view spelling) {
  const std::size_t dots = spelling.rfind("./");
  return dots == std::string_view::npos ? spelling : spelling.substr(dots + 2);
}

class Linker {
 public:
  Linker(Contents contents, std::vector<Diagnostic>& diagnostics)
      : records_(std::move(contents.records)), diagnostics_(diagnostics) {
    sheets_.reserve(contents.drawings.size());
    for (Drawing& drawing : contents.drawings) sheets_.push_back({std::move(drawing), {}});
  }

  Site link() && {
    add_folders(records_);
    link_records();
    for (Sheet& sheet : sheets_) link_boxes(sheet);
    find_roots(sheets_, records_, catalog_, diagnostics_);
    keep_strongest_sheets();
    for (Sheet& sheet : sheets_) read_labels(sheet);
    index_undocumented();
    for (const Record& record : records_) list_from(record);
    for (const Sheet& sheet : sheets_) list_from(sheet);
    Site site{.named = std::move(catalog_).take(), .sheets = std::move(sheets_)};
    number_unnamed(site);
    return site;
  }

 private:
  void link_records() {
    for (const Record& record : records_) {
      if (record.page.empty()) continue;
      catalog_.set_display_path(catalog_.linked({record.page, record.listing}), record.path);
    }
    for (const Record& record : records_) {
      if (!record.includes) continue;
      for (const auto& [spelling, link] : *record.includes) {
        // A list leads to the listing even where there is a page.
        if (link.page.empty()) continue;
        catalog_.offer_spelling(catalog_.linked({.page = link.page, .foreign = link.foreign}), spelling);
      }
    }
  }

  void link_boxes(Sheet& sheet) {
    sheet.files.assign(sheet.size(), kNone);
    for (BoxIndex box = 1; box < sheet.size(); ++box) {
      if (!sheet.boxes[box].link.page.empty()) sheet.files[box] = catalog_.linked(sheet.boxes[box].link);
    }
  }

  void keep_strongest_sheets() {
    std::vector<Sheet*> order;
    for (Sheet& sheet : sheets_) order.push_back(&sheet);
    const auto subject = [](const Sheet* sheet) { return std::pair(sheet->files[kRoot], *sheet->direction); };
    std::ranges::sort(order, [&](const Sheet* a, const Sheet* b) {
      return std::tuple(subject(a), strength_of(*b), std::string_view(a->file), a) <
             std::tuple(subject(b), strength_of(*a), std::string_view(b->file), b);
    });
    std::vector<Sheet*> kept;
    for (Sheet* sheet : order) {
      if (kept.empty() || subject(kept.back()) != subject(sheet)) {
        kept.push_back(sheet);
      } else if (strength_of(*kept.back()) != strength_of(*sheet)) {
        copy_places(*sheet, *kept.back());
      } else if (kept.back()->files != sheet->files) {
        diagnostics_.push_back({.file = sheet->file,
                                .cause = "was left out: it is another version of " + kept.back()->file,
                                .remedy = "read one release at a time, or compare two with `incgraph diff`"});
      }
    }
    // By content, so that the order of the inputs does not matter.
    std::ranges::stable_sort(kept, {}, [](const Sheet* sheet) {
      return std::tuple(sheet->size(), std::string_view(sheet->root_path), *sheet->direction);
    });
    std::vector<Sheet> sheets;
    sheets.reserve(kept.size());
    for (Sheet* sheet : kept) {
      catalog_[sheet->files[kRoot]].sheets[static_cast<int>(*sheet->direction)] = sheets.size();
      sheets.push_back(std::move(*sheet));
    }
    sheets_ = std::move(sheets);
  }

  // A label is a path in a graph of includers, and else the spelling of the first #include that was met.
  void read_labels(Sheet& sheet) {
    if (!sheet.labelled) return;
    for (BoxIndex box = 1; box < sheet.size(); ++box) {
      const std::string& label = sheet.boxes[box].label;
      if (sheet.files[box] == kNone) {
        if (!label.empty()) sheet.files[box] = catalog_.external(label);
      } else if (sheet.shows_includes()) {
        catalog_.offer_spelling(sheet.files[box], label);
      } else {
        catalog_.set_display_path(sheet.files[box], label);
      }
    }
  }

  void index_undocumented() {
    for (FileIndex file = 0; file < catalog_.size(); ++file) {
      if (catalog_[file].undocumented)
        undocumented_[std::string(base_name(catalog_[file].path))].push_back(file);
    }
  }

  // A list does not link an undocumented file, so that looks like a system header.
  FileIndex file_spelled(const std::string& spelling, FileIndex includer) {
    const auto named = undocumented_.find(std::string(base_name(spelling)));
    if (named == undocumented_.end()) return catalog_.external(spelling);
    std::vector<FileIndex> fitting = named->second;
    const SheetIndex own = catalog_[includer].own_sheet(Direction::Includes);
    std::erase_if(fitting, [&](FileIndex file) {
      const std::string& path = catalog_[file].path;
      if (own != kNone && !std::ranges::contains(sheets_[own].files, file)) return true;
      return !ends_with_path(path, without_dots(spelling)) && !ends_with_path(spelling, path);
    });
    if (fitting.size() > 1) {
      const std::string& from = catalog_[includer].path;
      const std::string beside = from.substr(0, from.size() - base_name(from).size()) + spelling;
      std::erase_if(fitting, [&](FileIndex file) { return catalog_[file].path != beside; });
    }
    return fitting.size() == 1 ? fitting[0] : catalog_.external(spelling);
  }

  void list_from(const Record& record) {
    const FileIndex file =
        record.page.empty() ? catalog_.at_path(record.path, {}) : catalog_.linked({record.page});
    catalog_.set_display_path(file, record.path);
    if (!record.includes || catalog_[file].listed) return;
    std::vector<FileIndex> listed;
    for (const auto& [spelling, link] : *record.includes) {
      listed.push_back(link.page.empty() ? file_spelled(spelling, file) : catalog_.linked(link));
    }
    catalog_[file].listed = std::move(listed);
  }

  // A box without a red border has all its arrows, unless it is unlinked: those never turn red.
  void list_from(const Sheet& sheet) {
    if (!sheet.labelled || !sheet.shows_includes()) return;
    std::vector<bool> is_new(sheet.size());
    for (BoxIndex box = 0; box < sheet.size(); ++box) {
      if (sheet.files[box] == kNone || sheet.boxes[box].hides_some) continue;
      Entry& entry = catalog_[sheet.files[box]];
      is_new[box] = !entry.listed && !entry.external;
      if (is_new[box]) entry.listed.emplace();
    }
    for (const auto [from, to] : sheet.arrows) {
      if (is_new[from] && sheet.files[to] != kNone)
        catalog_[sheet.files[from]].listed->push_back(sheet.files[to]);
    }
  }

  // A file has one box on a sheet, so a second box with its link is not trusted.
  static void number_unnamed(Site& site) {
    std::vector<SheetIndex> last_seen(site.named.size(), kNone);
    for (SheetIndex index = 0; index < site.sheets.size(); ++index) {
      Sheet& sheet = site.sheets[index];
      for (BoxIndex box = 0; box < sheet.size(); ++box) {
        FileIndex& file = sheet.files[box];
        if (file != kNone && std::exchange(last_seen[file], index) != index) continue;
        sheet.disordered |= file != kNone;
        file = static_cast<FileIndex>(site.file_count());
        site.unnamed.push_back({index, box});
      }
    }
  }

  std::vector<Record> records_;
  std::vector<Sheet> sheets_;
  std::vector<Diagnostic>& diagnostics_;
  Catalog catalog_;
  boost::unordered_flat_map<std::string, std::vector<FileIndex>> undocumented_;  // By base name.
};

}  // namespace

Site link_site(Contents contents, std::vector<Diagnostic>& diagnostics) {
  return Linker(std::move(contents), diagnostics).link();
}

}  // namespace incgraph::doxygen
