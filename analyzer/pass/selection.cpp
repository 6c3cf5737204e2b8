#include "analyzer/pass/selection.hpp"

#include "libgraph/base/pattern.hpp"

namespace incgraph {
namespace {

std::string_view stem(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.substr(0, name.rfind('.'));
}

}  // namespace

bool Selection::admits(const File& file) const {
  return !file.excluded && (only.empty() || matches_any(only, file.path)) && !matches_any(exclude, file.path);
}

bool Selection::offers(const Graph& graph, IncludeId id) const {
  const Include& include = graph[id];
  const File& from = graph[include.from];
  if (!external && (!from.editable || include.forced)) return false;
  return (kept || (!include.keep && !is_own_header(graph, include))) && admits(from);
}

bool is_own_header(const Graph& graph, const Include& include) {
  const File& from = graph[include.from];
  const File& to = graph[include.to];
  return from.kind == FileKind::Source && to.kind == FileKind::Header && stem(from.path) == stem(to.path);
}

}  // namespace incgraph
