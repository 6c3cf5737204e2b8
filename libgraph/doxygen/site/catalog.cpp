#include "libgraph/doxygen/site/catalog.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

namespace incgraph::doxygen {

struct Catalog::Index {
  boost::unordered_flat_map<std::string, FileIndex> pages, foreign_pages, paths, spellings;
};

Catalog::Catalog() : index_(std::make_unique<Index>()) {}

Catalog::~Catalog() = default;

FileIndex Catalog::add(Entry entry) {
  entries_.push_back(std::move(entry));
  return static_cast<FileIndex>(entries_.size() - 1);
}

FileIndex Catalog::linked(const Link& link) {
  auto& pages = link.foreign ? index_->foreign_pages : index_->pages;
  if (const auto known = pages.find(link.page); known != pages.end()) return known->second;
  // A page's copy of a map does not mark the links to other projects, but its list does.
  if (const auto known = index_->foreign_pages.find(link.page); known != index_->foreign_pages.end()) {
    return known->second;
  }
  Entry entry{.page = link.page, .external = link.foreign, .undocumented = link.listing};
  if (!is_opaque(link.page)) {
    entry.path = unescaped(link.page);
    entry.source = Entry::Source::Link;
  }
  return pages[link.page] = add(std::move(entry));
}

FileIndex Catalog::external(const std::string& spelling) {
  const auto [entry, is_new] = index_->spellings.try_emplace(spelling);
  if (is_new) entry->second = add({.path = spelling, .source = Entry::Source::Spelling, .external = true});
  return entry->second;
}

FileIndex Catalog::at_path(const std::string& path, const std::vector<FileIndex>& others) {
  if (const auto known = index_->paths.find(path); known != index_->paths.end()) return known->second;
  for (const std::string_view ending : endings_of(path)) {
    for (const Capitals capitals : {Capitals::Kept, Capitals::Escaped}) {
      const auto page = index_->pages.find(escaped(ending, capitals));
      if (page != index_->pages.end() && entries_[page->second].source != Entry::Source::Display &&
          !std::ranges::contains(others, page->second)) {
        return page->second;
      }
    }
  }
  return add({});
}

void Catalog::set_display_path(FileIndex file, const std::string& path) {
  Entry& entry = entries_[file];
  if (path.empty() || entry.source == Entry::Source::Display) return;
  // With FULL_PATH_NAMES=NO the link can tell more.
  if (!ends_with_path(entry.path, path)) entry.path = path;
  entry.source = Entry::Source::Display;
  index_->paths.try_emplace(path, file);
}

void Catalog::offer_spelling(FileIndex file, const std::string& spelling) {
  Entry& entry = entries_[file];
  if (entry.source == Entry::Source::Display || spelling.contains("./")) return;
  if (spelling.empty() || (!entry.path.empty() && !ends_with_path(spelling, entry.path))) return;
  entry.path = spelling;
  entry.source = Entry::Source::Spelling;
}

std::vector<std::string_view> endings_of(std::string_view path) {
  constexpr std::size_t kLongestPath = 4096;
  path.remove_prefix(path.size() - std::min(path.size(), kLongestPath));
  std::vector<std::string_view> endings{path};
  for (std::size_t slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1)) {
    endings.push_back(path.substr(slash + 1));
  }
  return endings;
}

bool ends_with_path(std::string_view path, std::string_view ending) {
  return path.ends_with(ending) &&
         (path.size() == ending.size() || path[path.size() - ending.size() - 1] == '/');
}

}  // namespace incgraph::doxygen
