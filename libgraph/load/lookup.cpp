#include "libgraph/load/lookup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "libgraph/base/text.hpp"
#include "libgraph/os/files.hpp"

namespace incgraph {
namespace {

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool ends_with_parts(std::string_view path, std::string_view ending) {
  return path.ends_with(ending) &&
         (path.size() == ending.size() || path[path.size() - ending.size() - 1] == '/');
}

template <class Fits>
std::vector<FileId> files_where(const Graph& graph, Fits fits) {
  std::vector<FileId> found;
  for (const FileId id : graph.files()) {
    if (fits(graph[id])) found.push_back(id);
  }
  return found;
}

std::vector<FileId> files_fitting(const Graph& graph, const std::string& name) {
  const std::string text = as_utf8(name.starts_with("./") ? name.substr(2) : name);
  const std::string real = os::real_path(name);
  std::vector<FileId> found = files_where(graph, [&](const File& file) { return file.location == real; });
  if (!found.empty()) return found;
  if (const auto exact = graph.find(text)) return {*exact};
  found = files_where(graph, [&](const File& file) {
    return ends_with_parts(file.path, text) || (!name.empty() && ends_with_parts(file.location, name));
  });
  if (!found.empty() || os::kind_of(name) != os::PathKind::File) return found;
  // A snapshot or a site knows no real paths, so the longest `path` that ends this one stands for it.
  found = files_where(
      graph, [&](const File& file) { return file.location.empty() && ends_with_parts(real, file.path); });
  if (found.empty()) return found;
  return {std::ranges::max(found, {}, [&](FileId id) { return graph.path(id).size(); })};
}

std::string listed(const Graph& graph, const std::vector<FileId>& files) {
  constexpr std::size_t kMost = 20;
  std::string text;
  for (std::size_t i = 0; i < std::min(files.size(), kMost); ++i) text += "\n    " + graph.path(files[i]);
  return files.size() > kMost ? fmt::format("{}\n    and {} more", text, files.size() - kMost) : text;
}

std::vector<FileId> nearest_files(const Graph& graph, std::string_view name) {
  std::vector<std::string_view> names;
  for (const FileId id : graph.files()) {
    if (graph[id].named) names.push_back(base_name(graph.path(id)));
  }
  std::vector<FileId> files;
  for (const std::string_view near : nearest(base_name(name).substr(0, 255), names, 3)) {
    const auto same = files_where(graph, [&](const File& file) { return base_name(file.path) == near; });
    files.append_range(same);
  }
  return files;
}

FileId only_one(const Graph& graph, const std::string& name, const std::vector<FileId>& files) {
  if (files.size() == 1) return files[0];
  if (files.empty()) {
    throw Error({.cause = fmt::format(R"(no file of the graph is named "{}")", name),
                 .remedy = "check the name; the nearest are" + listed(graph, nearest_files(graph, name))});
  }
  throw Error({.cause = fmt::format(R"("{}" fits {} files)", name, files.size()),
               .remedy = "give more of the path of one:" + listed(graph, files)});
}

std::vector<IncludeId> includes_named(const Graph& graph, FileId from, const std::string& to) {
  const std::vector<FileId> fitting = files_fitting(graph, to);
  std::vector<IncludeId> found;
  std::vector<FileId> targets;
  std::vector<FileId> all;
  for (const IncludeId id : graph.includes_of(from)) {
    const Include& include = graph[id];
    all.push_back(include.to);
    if (include.line > 0 && std::to_string(include.line) == to) {
      found.push_back(id);
    } else if (std::ranges::contains(fitting, include.to)) {
      found.push_back(id);
      if (!std::ranges::contains(targets, include.to)) targets.push_back(include.to);
    }
  }
  if (targets.size() > 1) only_one(graph, to, targets);
  if (!found.empty()) return found;
  throw Error(
      {.file = graph.path(from),
       .cause = fmt::format(R"(has no include of, or on line, "{}")", to),
       .remedy = all.empty() ? "name a file that has includes" : "name one of these:" + listed(graph, all)});
}

}  // namespace

FileId find_file(const Graph& graph, const std::string& name) {
  return only_one(graph, name, files_fitting(graph, name));
}

std::optional<FileId> find_changed_file(const Graph& graph, const std::string& name) {
  const std::vector<FileId> files = files_fitting(graph, name);
  if (files.empty() && os::kind_of(name) == os::PathKind::File) return std::nullopt;
  return only_one(graph, name, files);
}

std::optional<std::string> angled_name(const Graph& graph, FileId file) {
  const std::string_view path = graph.path(file);
  // Doxygen knows an external header by its spelling alone.
  if (graph.facts().kind == InputKind::Doxygen && graph[file].kind == FileKind::External)
    return std::string(path);
  for (const IncludeId id : graph.includers_of(file)) {
    const File& from = graph[graph[id].from];
    if (!from.editable || os::kind_of(from.location) != os::PathKind::File) continue;
    const std::string text = os::read_file(from.location);
    // The shortest ending of its path that the includer spells out. Quotes find a system header the same way.
    for (std::size_t start = path.size(); start > 0;) {
      start = start > 1 ? path.rfind('/', start - 2) + 1 : 0;
      std::string name(path.substr(start));
      if (text.contains('<' + name + '>')) return name;
      if (graph[file].kind == FileKind::External && text.contains('"' + name + '"')) return name;
    }
  }
  return std::nullopt;
}

std::vector<IncludeId> find_includes(const Graph& graph, const std::string& name) {
  std::size_t colon = name.find(':');
  if (colon == std::string::npos) {
    throw Error({.cause = fmt::format(R"("{}" does not name an include)", name),
                 .remedy = "write FROM:TO or FROM:LINE, as in status.h:algorithm or status.h:16"});
  }
  // A path can hold colons of its own.
  for (std::size_t at = colon; at != std::string::npos; at = name.find(':', at + 1)) {
    if (files_fitting(graph, name.substr(0, at)).empty()) continue;
    colon = at;
    break;
  }
  return includes_named(graph, find_file(graph, name.substr(0, colon)), name.substr(colon + 1));
}

}  // namespace incgraph
