#include <fmt/core.h>

#include <map>

#include "analyzer/render/graph_files.hpp"
#include "analyzer/render/text.hpp"

namespace incgraph {
namespace {

// Graphviz reads backslash escapes and character entities in a label.
std::string quoted(std::string_view text) {
  std::string safe = "\"";
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') safe += '\\';
    safe += letter;
    if (letter == '&') safe += "amp;";
  }
  return safe + '"';
}

std::string_view folder_of(const File& file) {
  const std::size_t slash = file.path.rfind('/');
  return file.named && slash != std::string::npos ? std::string_view(file.path).substr(0, slash) : "";
}

void write_node(Sink& out, const Graph& graph, FileId id, bool is_focus) {
  const File& file = graph[id];
  const std::string_view folder = folder_of(file);
  const char* style = "";
  if (file.kind == FileKind::Source) style = R"(, fillcolor="#dbeafe")";
  if (file.kind == FileKind::External) style = R"(, color="#9ca3af", fontcolor="#4b5563")";
  out << fmt::format("  n{} [label={}, tooltip={}{}{}];\n", index_of(id),
                     quoted(std::string_view(file.path).substr(folder.empty() ? 0 : folder.size() + 1)),
                     quoted(file.path), style, is_focus ? ", penwidth=3" : "");
}

}  // namespace

void write_dot(Sink& out, const Graph& graph, const std::vector<bool>& shown, std::optional<FileId> focus) {
  out << "digraph includes {\n  rankdir=LR;\n  fontname=Helvetica;\n"
         "  node [shape=box, style=filled, fillcolor=white, fontname=Helvetica, fontsize=11, height=0.3];\n"
         "  edge [color=\"#4b5563\", arrowsize=0.7];\n";
  std::map<std::string_view, std::vector<FileId>> folders;
  for (const FileId file : graph.files()) {
    if (shown[index_of(file)]) folders[folder_of(graph[file])].push_back(file);
  }
  for (const auto& [folder, files] : folders) {
    if (!folder.empty()) {
      out << fmt::format("  subgraph cluster_{} {{\n  label={};\n  color=\"#9ca3af\";\n", index_of(files[0]),
                         quoted(folder));
    }
    for (const FileId file : files) write_node(out, graph, file, file == focus);
    if (!folder.empty()) out << "  }\n";
  }
  for (const IncludeId id : graph.includes()) {
    const Include& include = graph[id];
    if (!shown[index_of(include.from)] || !shown[index_of(include.to)]) continue;
    out << fmt::format("  n{} -> n{}", index_of(include.from), index_of(include.to));
    if (include.evidence == Evidence::Inferred) {
      out << fmt::format(R"( [style=dashed, tooltip="inferred, confidence {:.2f}"])", include.confidence);
    }
    out << ";\n";
  }
  out << "}\n";
}

}  // namespace incgraph
