#include "libgraph/doxygen/site/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <map>
#include <set>

#include "libgraph/doxygen/format/names.hpp"

namespace incgraph::doxygen {
namespace {

enum class Kind { Map, Dot, Svg, Page, Document, Text, Other };

Kind kind_of(std::string_view path) {
  static const std::map<std::string_view, Kind> kKinds = {
      {"map", Kind::Map},  {"dot", Kind::Dot},    {"svg", Kind::Svg},  {"html", Kind::Page},
      {"htm", Kind::Page}, {"xhtml", Kind::Page}, {"php", Kind::Page}, {"xml", Kind::Document},
      {"txt", Kind::Text}, {"md", Kind::Text}};
  const auto found = kKinds.find(extension_of(path));
  return found == kKinds.end() ? Kind::Other : found->second;
}

// An interactive picture has a plain twin.
std::string_view graph_stem(std::string_view path) {
  const std::string_view stem = stem_of(path);
  return stem.ends_with("_org") ? stem.substr(0, stem.size() - 4) : stem;
}

std::string_view parent_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "." : path.substr(0, slash);
}

// Above the folders `d3/d71` of CREATE_SUBDIRS.
std::string_view site_folder(std::string_view path) {
  const auto is_hashed = [](std::string_view folder, std::size_t length) {
    const std::string_view name = base_name(folder);
    return name.size() == length && name[0] == 'd' && name.find_first_not_of("0123456789abcdef") == name.npos;
  };
  const std::string_view folder = parent_of(path);
  return is_hashed(folder, 3) && is_hashed(parent_of(folder), 2) ? parent_of(parent_of(folder)) : folder;
}

using Folders = std::set<std::string_view>;

// The other output formats keep their own copies of the graphs.
void drop_other_formats(Folders& folders) {
  const auto is_other = [](std::string_view folder) {
    return base_name(folder) == "latex" || base_name(folder) == "rtf" || base_name(folder) == "docbook";
  };
  if (!std::ranges::all_of(folders, is_other)) std::erase_if(folders, is_other);
}

std::string listed(const Folders& folders) {
  constexpr std::size_t kShown = 8;
  std::vector<std::string_view> shown(folders.begin(), folders.end());
  shown.resize(std::min(shown.size(), kShown));
  const std::string names = fmt::format("{}", fmt::join(shown, ", "));
  return folders.size() > kShown ? fmt::format("{} and {} more", names, folders.size() - kShown) : names;
}

std::string_view common_folder(const Folders& folders) {
  const std::string_view first = *folders.begin();
  return parent_of(first.substr(0, std::ranges::mismatch(first, *folders.rbegin()).in1 - first.begin()));
}

void refuse_releases(const std::vector<std::string_view>& paths, const Folders& folders) {
  boost::unordered_flat_map<std::string_view, std::string_view> folder_of_name;
  for (const std::string_view path : paths) {
    const std::string_view folder = site_folder(path);
    if (!folders.contains(folder) ||
        folder_of_name.try_emplace(base_name(path), folder).first->second == folder)
      continue;
    throw Error({.file = std::string(common_folder(folders)),
                 .cause = fmt::format("holds several sites, or releases of one, as more than one has {}: {}",
                                      base_name(path), listed(folders)),
                 .remedy = fmt::format("name one of them, such as {}", folder)});
  }
}

Folders site_folders(const std::vector<std::string>& paths, std::vector<Diagnostic>& notes) {
  std::vector<std::string_view> named;
  Folders folders;
  Folders drawn;
  for (const std::string& path : paths) {
    if (!has_doxygen_name(path)) continue;
    named.emplace_back(path);
    folders.insert(site_folder(path));
    if (kind_of(path) != Kind::Document) drawn.insert(site_folder(path));
  }
  drop_other_formats(folders);
  drop_other_formats(drawn);
  if (folders.size() < 2) return folders;
  refuse_releases(named, folders);
  const bool is_html_and_xml =
      folders.size() == 2 && drawn.size() == 1 && parent_of(*folders.begin()) == parent_of(*folders.rbegin());
  if (!is_html_and_xml) {
    notes.push_back({.file = std::string(common_folder(folders)),
                     .cause = "these folders were read as one site: " + listed(folders),
                     .remedy = "name just one if they are different projects or releases",
                     .severity = Severity::Note});
  }
  return folders;
}

}  // namespace

bool has_doxygen_name(std::string_view path) {
  const Kind kind = kind_of(path);
  const std::string_view stem = graph_stem(path);
  if (kind == Kind::Map || kind == Kind::Dot || kind == Kind::Svg) return graph_name(stem) || is_opaque(stem);
  if (kind != Kind::Page && kind != Kind::Document) return false;
  const std::string page = link_to(stem).page;
  return is_opaque(page) || (page.contains("_8") && is_code_name(unescaped(page)));
}

Survey survey(const std::vector<std::string>& paths, std::vector<Diagnostic>& notes) {
  const Folders folders = site_folders(paths, notes);
  Survey survey;
  std::map<std::string_view, Survey::Graph> graphs;
  boost::unordered_flat_set<std::string_view> pages;
  for (const std::string_view path : paths) {
    const Kind kind = kind_of(path);
    if (kind == Kind::Other || !folders.contains(site_folder(path))) continue;
    const std::string_view stem = stem_of(path);
    if (kind == Kind::Page || kind == Kind::Document) {
      if (names_other_page(stem)) continue;
      if (kind == Kind::Page) pages.insert(stem);
      (kind == Kind::Document  ? survey.documents
       : link_to(stem).listing ? survey.listings
                               : survey.pages)
          .push_back(path);
    } else if (has_doxygen_name(path)) {
      Survey::Graph& graph = graphs[graph_stem(path)];
      graph.name = graph_stem(path);
      // The plain twin sorts last, and is the smaller.
      (kind == Kind::Map ? graph.map : kind == Kind::Dot ? graph.dot : graph.svg) = path;
    } else if (!names_other_graph(graph_stem(path))) {
      survey.loose.push_back(path);
    }
  }
  std::erase_if(survey.listings, [&](std::string_view path) { return pages.contains(link_to(path).page); });
  for (const auto& [name, graph] : graphs) survey.graphs.push_back(graph);
  return survey;
}

}  // namespace incgraph::doxygen
