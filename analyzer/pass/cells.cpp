#include "analyzer/pass/cells.hpp"

#include <fmt/core.h>

namespace incgraph {

Cell path_cell(const Graph& graph, FileId file) {
  return graph[file].named ? Cell(graph.path(file)) : Cell(Unnamed{graph.path(file)});
}

Cell paths_cell(const Graph& graph, std::span<const FileId> files) {
  Row cells;
  for (const FileId file : files) cells.push_back(path_cell(graph, file));
  return List::of(std::move(cells));
}

Cell line_cell(const Include& include) { return include.line > 0 ? Cell(include.line) : Cell(); }

std::string describe_line(const Graph& graph, IncludeId id) {
  const Include& include = graph[id];
  return include.line > 0 ? fmt::format("{}:{}", graph.path(include.from), include.line)
                          : graph.path(include.from);
}

std::string describe(const Graph& graph, IncludeId include) {
  return describe(graph, std::span(&include, 1));
}

std::string describe(const Graph& graph, std::span<const IncludeId> chain) {
  std::string text;
  for (const IncludeId step : chain) {
    text += describe_line(graph, step);
    if (graph[step].forced) text += " (by its command)";
    text += graph[step].evidence == Evidence::Inferred ? " ~> " : " -> ";
  }
  return chain.empty() ? text : text + graph.path(graph[chain.back()].to);
}

std::vector<Column> include_columns() {
  return {{"from", Style::Name, Audience::Programs},
          {"to", Style::Name, Audience::Programs},
          {"line", Style::Line, Audience::Programs},
          {"include", Style::Text, Audience::People}};
}

Row include_cells(const Graph& graph, IncludeId id) {
  const Include& include = graph[id];
  return {path_cell(graph, include.from), path_cell(graph, include.to), line_cell(include),
          describe(graph, id)};
}

Cell chain_cell(const Graph& graph, std::span<const IncludeId> chain) {
  std::vector<FileId> files{graph[chain.front()].from};
  for (const IncludeId step : chain) files.push_back(graph[step].to);
  return paths_cell(graph, files);
}

Cell lines_cell(const Graph& graph, std::span<const IncludeId> chain) {
  Row cells;
  for (const IncludeId step : chain) cells.push_back(line_cell(graph[step]));
  return List::of(std::move(cells));
}

}  // namespace incgraph
