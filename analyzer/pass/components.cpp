#include "analyzer/pass/components.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "analyzer/algo/condensation.hpp"
#include "analyzer/algo/feedback.hpp"
#include "analyzer/pass/cells.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

constexpr std::size_t kDeepestDefault = 6;

using FilesByFolder = std::map<std::string_view, std::vector<FileId>>;

std::string_view folder_of(std::string_view path, std::size_t depth) {
  std::size_t end = 0;
  for (std::size_t slash = 0; depth > 0 && (slash = path.find('/', end + 1)) != std::string_view::npos;
       --depth)
    end = slash;
  return end > 0 ? path.substr(0, end) : ".";
}

std::size_t count_unplaced(const Graph& graph) {
  std::size_t count = 0;
  for (const FileId file : graph.files()) count += graph[file].lacks_folder ? 1 : 0;
  return count;
}

FilesByFolder group_files(const Graph& graph, const Selection& selection, std::size_t depth) {
  FilesByFolder folders;
  for (const FileId file : graph.files()) {
    if (graph[file].named && selection.shows(graph[file]) && !graph[file].lacks_folder)
      folders[folder_of(graph.path(file), depth)].push_back(file);
  }
  return folders;
}

std::size_t default_depth(const Graph& graph, const Selection& selection) {
  std::size_t best_depth = 1;
  std::size_t best_largest = graph.files().size() + 1;
  for (std::size_t depth = 1; depth <= kDeepestDefault; ++depth) {
    std::size_t total = 0;
    std::size_t largest = 0;
    for (const auto& [folder, files] : group_files(graph, selection, depth)) {
      total += files.size();
      largest = std::max(largest, files.size());
    }
    if (2 * largest <= total) return depth;
    if (largest < best_largest) std::tie(best_depth, best_largest) = std::pair(depth, largest);
  }
  return best_depth;
}

class FolderGraph {
 public:
  FolderGraph(const Graph& graph, const FilesByFolder& folders) : graph_(graph) {
    std::vector<std::optional<Node>> node_of(graph.files().size());
    for (const auto& [name, files] : folders) {
      for (const FileId file : files) {
        node_of[index_of(file)] = static_cast<Node>(folders_.size());
        certainty_ |= graph[file].includes_known;
      }
      folders_.push_back({std::string(name), files.size()});
    }
    if (!graph.facts().has_skipped || count_unplaced(graph) > 0) certainty_ |= Certainty::AtLeast;
    for (const IncludeId id : graph.includes()) {
      const auto from = node_of[index_of(graph[id].from)];
      const auto to = node_of[index_of(graph[id].to)];
      if (from && to && from != to) includes_[{*from, *to}].push_back(id);
    }
    for (const auto& [arc, includes] : includes_) {
      arcs_.push_back(arc);
      folders_[arc.first].includes_out += includes.size();
      folders_[arc.second].includes_in += includes.size();
      ++folders_[arc.first].fan_out;
      ++folders_[arc.second].fan_in;
    }
  }

  Result tables() const {
    const Condensation condensed(Digraph(folders_.size(), arcs_));
    return {.tables = {folders_table(condensed), dependencies_table(condensed), cycles_table(condensed)}};
  }

 private:
  struct Folder {
    std::string name;
    std::size_t files = 0;
    std::size_t includes_in = 0, includes_out = 0, fan_in = 0, fan_out = 0;
  };

  static bool in_cycle(const Condensation& condensed, Arc arc) {
    return condensed.component_of(arc.first) == condensed.component_of(arc.second);
  }

  Table folders_table(const Condensation& condensed) const {
    Table table{.subject = "folder",
                .columns = {{"path", Style::Name},
                            {"level"},
                            {"files"},
                            {"includes_in"},
                            {"includes_out"},
                            {"fan_in", Style::Count, Audience::Programs},
                            {"fan_out", Style::Count, Audience::Programs},
                            {"instability", Style::Ratio},
                            {"in_cycle", Style::Text}},
                .title = "Folders, from the top level down",
                .if_empty = "No file matches."};
    const std::vector<std::uint32_t> levels = condensed.depths();
    const Certainty derived = certainty_ == Certainty::Exact ? certainty_ : Certainty::Estimate;
    for (const Node node : ids_below<Node>(folders_.size())) {
      const Folder& folder = folders_[node];
      const auto crossing = static_cast<double>(folder.includes_in + folder.includes_out);
      const bool cyclic = condensed.members(condensed.component_of(node)).size() > 1;
      table.rows.push_back(
          {folder.name,
           {levels[node], derived},
           folder.files,
           {folder.includes_in, certainty_},
           {folder.includes_out, certainty_},
           {folder.fan_in, certainty_},
           {folder.fan_out, certainty_},
           crossing > 0 ? Cell(static_cast<double>(folder.includes_out) / crossing, derived) : Cell(),
           cyclic || certainty_ == Certainty::Exact ? Cell(cyclic) : Cell()});
    }
    table.sort_by("level");
    return table;
  }

  Table dependencies_table(const Condensation& condensed) const {
    Table table{.subject = "dependency",
                .columns = {{"from", Style::Name},
                            {"to", Style::Name},
                            {"includes"},
                            {"includes_back"},
                            {"in_cycle", Style::Text, Audience::Programs}},
                .key = "dependencies",
                .title = "Includes between folders"};
    for (const auto& [arc, includes] : includes_) {
      const auto back = includes_.find({arc.second, arc.first});
      table.rows.push_back({folders_[arc.first].name,
                            folders_[arc.second].name,
                            {includes.size(), certainty_},
                            {back == includes_.end() ? 0 : back->second.size(), certainty_},
                            in_cycle(condensed, arc)});
    }
    table.sort_by("includes");
    return table;
  }

  Table cycles_table(const Condensation& condensed) const {
    Table table{
        .subject = "folder_cycle",
        .columns = include_columns() + std::vector<Column>{{"from_folder", Style::Text, Audience::Programs},
                                                           {"to_folder", Style::Text, Audience::Programs}},
        .key = "cycles",
        .title = "Includes that close cycles between folders",
        .if_empty = "No cycles between folders."};
    std::vector<Arc> arcs;
    std::vector<std::size_t> weights;
    for (const auto& [arc, includes] : includes_) {
      if (!in_cycle(condensed, arc)) continue;
      arcs.push_back(arc);
      weights.push_back(includes.size());
    }
    for (const std::size_t index : feedback_arcs(folders_.size(), arcs, weights)) {
      for (const IncludeId id : includes_.at(arcs[index])) {
        table.rows.push_back(include_cells(graph_, id) +
                             Row{folders_[arcs[index].first].name, folders_[arcs[index].second].name});
      }
    }
    table.is_unknown = table.rows.empty() && certainty_ != Certainty::Exact;
    if (table.is_unknown)
      table.if_empty = "Cycles between folders: none found, but this input could hide some.";
    return table;
  }

  const Graph& graph_;
  std::vector<Folder> folders_;
  std::map<Arc, std::vector<IncludeId>> includes_;
  std::vector<Arc> arcs_;
  Certainty certainty_ = Certainty::Exact;
};

}  // namespace

Result components(const Analysis& analysis, const Selection& selection, std::optional<std::size_t> depth) {
  const Graph& graph = analysis.graph();
  if (!depth) depth = default_depth(graph, selection);
  const FilesByFolder folders = group_files(graph, selection, *depth);
  Result result = FolderGraph(graph, folders).tables();
  result.summary.add({"depth"}, *depth);
  result.summary.add({"folders"}, folders.size());
  result.tables[0].title += fmt::format(" (at depth {})", *depth);
  if (const std::size_t unplaced = count_unplaced(graph); unplaced > 0) {
    result.notes.push_back(fmt::format(
        "Left out {} of unknown folder; a whole site or a database would tell.", count_of(unplaced, "file")));
  }
  return result;
}

}  // namespace incgraph
