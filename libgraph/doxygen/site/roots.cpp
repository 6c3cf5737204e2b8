#include "libgraph/doxygen/site/roots.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <set>

namespace incgraph::doxygen {
namespace {

// A hash swallows the name's suffix, but the root's path gives the same hash again.
std::optional<GraphName> from_hash(const Sheet& sheet) {
  if (!is_opaque(sheet.name) || short_name_number(sheet.name)) return {};
  for (const std::string_view ending : endings_of(sheet.root_path)) {
    for (const Capitals capitals : {Capitals::Kept, Capitals::Escaped}) {
      const auto hashes = [&](const char* suffix) {
        return escaped(std::string(ending) + suffix, capitals) == sheet.name;
      };
      if (hashes("_incl")) return GraphName{escaped(ending, capitals), Direction::Includes};
      if (hashes("_dep_incl")) return GraphName{escaped(ending, capitals), Direction::Includers};
    }
  }
  return {};
}

// Recent versions give each file three short names in a row: its page, its includes and its includers. These
// are the numbers of the linked pages, or none if they do not fit that pattern.
std::set<std::uint32_t> short_pages(std::span<const Sheet> sheets) {
  std::set<std::uint32_t> pages;
  for (const Sheet& sheet : sheets) {
    if (!short_name_number(sheet.name)) continue;
    for (const Box& box : sheet.boxes) {
      const std::optional<std::uint32_t> page = short_name_number(box.link.page);
      if (page && !box.link.foreign) pages.insert(*page);
    }
  }
  const auto are_close = [](std::uint32_t page, std::uint32_t next) { return next - page < 3; };
  if (std::ranges::adjacent_find(pages, are_close) != pages.end()) pages.clear();
  return pages;
}

std::optional<GraphName> from_number(const Sheet& sheet, const std::set<std::uint32_t>& pages) {
  const std::optional<std::uint32_t> number = short_name_number(sheet.name);
  if (!number) return {};
  if (pages.contains(*number - 1)) return GraphName{fmt::format("a{:05}", *number - 1), Direction::Includes};
  if (pages.contains(*number - 2)) return GraphName{fmt::format("a{:05}", *number - 2), Direction::Includers};
  return {};
}

// Every includer is a file that Doxygen read, and hardly anything includes a source.
Direction direction_by_boxes(const Sheet& sheet, Catalog& catalog, std::vector<Diagnostic>& diagnostics) {
  const std::span files = std::span(sheet.files).subspan(1);
  if (files.empty() || is_source_name(sheet.root_path) || std::ranges::contains(files, kNone)) {
    return Direction::Includes;
  }
  if (std::ranges::any_of(files, [&](FileIndex file) { return is_source_name(catalog[file].path); })) {
    return Direction::Includers;
  }
  diagnostics.push_back(
      {.file = sheet.file,
       .cause = "nothing tells whether this map shows includes or includers; it was read as includes",
       .remedy = "give the file its Doxygen name, which ends in __incl.map or __dep__incl.map",
       .severity = Severity::Note});
  return Direction::Includes;
}

}  // namespace

void find_roots(std::span<Sheet> sheets, std::span<const Record> records, Catalog& catalog,
                std::vector<Diagnostic>& diagnostics) {
  boost::unordered_flat_map<std::string_view, std::pair<const Record*, const Record::Graph*>> shown_on;
  for (const Record& record : records) {
    for (const Record::Graph& graph : record.graphs) shown_on.try_emplace(graph.name, &record, &graph);
  }
  const std::set<std::uint32_t> pages = short_pages(sheets);
  const auto set_root = [&](Sheet& sheet, FileIndex file) {
    sheet.files[kRoot] = file;
    catalog[file].undocumented = false;
    catalog.set_display_path(file, sheet.root_path);
  };

  for (Sheet& sheet : sheets) {
    std::optional<GraphName> name = graph_name(sheet.name);
    if (!name) name = from_hash(sheet);
    if (!name) name = from_number(sheet, pages);
    if (name && !sheet.direction) sheet.direction = name->direction;
    if (const auto page = shown_on.find(sheet.name); page != shown_on.end()) {
      const auto [record, graph] = page->second;
      if (graph->direction) sheet.direction = graph->direction;
      if (!record->page.empty()) name = GraphName{record->page};
    }
    if (name) set_root(sheet, catalog.linked({name->page}));
  }
  const auto is_lost = [](const Sheet& sheet) {
    return sheet.files[kRoot] == kNone && short_name_number(sheet.name);
  };
  if (sheets.size() > 1 && pages.empty() && records.empty() && std::ranges::all_of(sheets, is_lost)) {
    throw Error({.file = sheets[0].file,
                 .cause = "the graphs have short names, which do not tell which linked file each is about",
                 .remedy = "add the site's pages, or run Doxygen with SHORT_NAMES=NO"});
  }
  for (Sheet& sheet : sheets) {
    if (sheet.files[kRoot] == kNone) set_root(sheet, catalog.at_path(sheet.root_path, sheet.files));
    if (!sheet.direction) sheet.direction = direction_by_boxes(sheet, catalog, diagnostics);
  }
}

}  // namespace incgraph::doxygen
