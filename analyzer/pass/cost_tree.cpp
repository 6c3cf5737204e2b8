#include "analyzer/pass/cost_tree.hpp"

#include <map>

#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

void place_files(const Graph& graph, CostTree& tree) {
  std::map<std::pair<std::uint32_t, std::string_view>, std::uint32_t> known;
  const auto enter = [&](std::uint32_t parent, std::string_view name) {
    const auto [entry, is_new] = known.try_emplace({parent, name}, tree.folders.size());
    if (is_new) {
      tree.folders.push_back({.folder = parent});
      tree.names.emplace_back(name);
    }
    return entry->second;
  };
  for (const FileId id : graph.files()) {
    const File& file = graph[id];
    std::uint32_t folder = enter(0, file.kind == FileKind::External ? "external" : "project");
    const std::vector<std::string_view> parts = split(file.path, '/');
    for (std::size_t i = 0; file.named && i + 1 < parts.size(); ++i) folder = enter(folder, parts[i]);
    tree.files.push_back({.folder = folder});
  }
}

}  // namespace

CostTree cost_tree(const Graph& graph, const Costs& costs) {
  CostTree tree{.folders = {{}}, .names = {""}};
  place_files(graph, tree);
  for (const ReadingId id : graph.readings()) {
    const auto [files, bytes, tokens] = costs[id];
    const std::int64_t units = graph.unit_count(id);
    tree.files[index_of(graph[id].file)].read += {files * units, bytes * units, tokens * units};
  }
  for (const UnitId id : graph.units()) tree.files[index_of(graph[id].source)].compiled += costs[id].cost;

  const auto pass_up = [&](const CostTree::Entry& entry) {
    tree.folders[entry.folder].read += entry.read;
    tree.folders[entry.folder].compiled += entry.compiled;
  };
  for (const CostTree::Entry& file : tree.files) pass_up(file);
  for (std::size_t folder = tree.folders.size(); folder-- > 1;) pass_up(tree.folders[folder]);
  return tree;
}

}  // namespace incgraph
