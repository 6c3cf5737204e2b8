#include "libgraph/tree/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "libgraph/compiler/scan.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/process.hpp"
#include "libgraph/os/scratch.hpp"

namespace incgraph::tree {
namespace {

const char* compiler_for(bool is_cpp) {
  for (const char* name : is_cpp ? std::array{"c++", "g++", "clang++"} : std::array{"cc", "gcc", "clang"}) {
    if (os::find_on_path(name)) return name;
  }
  return nullptr;
}

// A unit for each name, in order.
Graph scan_alone(const std::vector<SystemName>& names) {
  const os::ScratchFolder scratch;
  const std::array compilers{compiler_for(false), compiler_for(true)};
  std::vector<std::string> entries;
  for (const auto& [name, is_cpp] : names) {
    const std::string source = fmt::format("{}.{}", entries.size(), is_cpp ? "cpp" : "c");
    os::write_file(scratch.path() + '/' + source, fmt::format("#include <{}>\n", name));
    entries.push_back(fmt::format(R"({{"directory": ".", "file": "{0}", "command": "{1} -c {0}"}})", source,
                                  compilers[is_cpp ? 1 : 0]));
  }
  const std::string database = scratch.path() + "/compile_commands.json";
  os::write_file(database, fmt::format("[{}]", fmt::join(entries, ",")));
  GraphBuilder builder;
  compiler::scan({database}, {.root = scratch.path()}, builder);
  return std::move(builder).build();
}

// Each gets one reading: every include that any unit took, and the most tokens.
void copy_files(const Graph& graph, const std::vector<bool>& is_wanted, GraphBuilder& builder) {
  std::vector<std::optional<std::uint64_t>> tokens(graph.files().size());
  for (const ReadingId id : graph.readings()) {
    auto& most = tokens[index_of(graph[id].file)];
    most = std::max(most, graph[id].tokens);
  }
  for (const FileId file : graph.files()) {
    if (!is_wanted[index_of(file)]) continue;
    Reading reading{.file = builder.add(graph[file]), .tokens = tokens[index_of(file)]};
    for (const IncludeId id : graph.includes_of(file)) {
      reading.includes.push_back(builder.add(Include{.from = reading.file,
                                                     .to = builder.add(graph[graph[id].to]),
                                                     .line = graph[id].line,
                                                     .evidence = Evidence::Inferred,
                                                     .confidence = kSystemConfidence}));
    }
    builder.set_usual(builder.add(std::move(reading)));
  }
}

}  // namespace

std::map<SystemName, FileId> add_system_headers(const std::set<SystemName>& names, GraphBuilder& builder) {
  const std::array has_compiler{compiler_for(false) != nullptr, compiler_for(true) != nullptr};
  std::vector<SystemName> asked;
  std::ranges::copy_if(names, std::back_inserter(asked), [&](const SystemName& wanted) {
    return has_compiler[wanted.is_cpp ? 1 : 0] && !wanted.name.starts_with('/') &&
           !wanted.name.contains("..");
  });
  if (asked.empty()) return {};
  const Graph graph = scan_alone(asked);

  std::map<SystemName, FileId> found;
  std::vector<Node> starts;
  for (const UnitId unit : graph.units()) {
    for (const IncludeId id : graph.includes_of(graph[unit].source)) {
      const FileId header = graph[id].to;
      if (graph[id].forced || graph[header].kind != FileKind::External) continue;
      found[asked[index_of(unit)]] = builder.add(graph[header]);
      starts.push_back(index_of(header));
    }
  }
  copy_files(graph, graph.digraph().reached_from(starts), builder);
  return found;
}

}  // namespace incgraph::tree
