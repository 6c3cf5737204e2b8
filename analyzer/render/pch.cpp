#include "analyzer/render/pch.hpp"

#include <fmt/core.h>

#include <set>

#include "analyzer/render/text.hpp"
#include "libgraph/base/text.hpp"

namespace incgraph {
namespace {

std::string headline(const Analysis& analysis, const PchGroup& group) {
  return fmt::format("Saves {} over {}.",
                     analysis.costs().describe(group.saving.cost, group.saving.certainty),
                     count_of(group.units.size(), "unit"));
}

// An #include has no escapes, and CMake splits a list at a semicolon and expands $<...>.
const std::string& checked(const std::string& name) {
  if (name != printable(name) || name.find_first_of("\"<>;\\$") != std::string::npos) {
    throw Error({.file = name,
                 .cause = "has a character that an #include or a CMake list cannot hold",
                 .remedy = "rename the file, or take the list from --format json"});
  }
  return name;
}

// CMake keeps the objects of a target in CMakeFiles/TARGET.dir.
std::set<std::string_view> cmake_targets(const Graph& graph, const PchGroup& group) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-";
  std::set<std::string_view> targets;
  for (const UnitId unit : group.units) {
    const auto parts = split(graph[unit].target, '/');
    for (std::size_t i = 1; i < parts.size(); ++i) {
      if (parts[i - 1] != "CMakeFiles" || !parts[i].ends_with(".dir")) continue;
      if (parts[i].find_first_not_of(kPlain) == std::string_view::npos)
        targets.insert(parts[i].substr(0, parts[i].size() - 4));
    }
  }
  return targets;
}

}  // namespace

void write_pch_header(Sink& out, const Analysis& analysis, const PchGroup& group,
                      const AngledName& angled_name) {
  out << "/* Headers to precompile, chosen by incgraph. " << headline(analysis, group) << " */\n";
  for (const PchGroup::Header& header : group.headers) {
    const auto name = angled_name(header.file);
    out << (name ? fmt::format("#include <{}>\n", checked(*name))
                 : fmt::format("#include \"{}\"\n", checked(analysis.graph().path(header.file))));
  }
}

void write_pch_cmake(Sink& out, const Analysis& analysis, std::span<const PchGroup> groups,
                     const AngledName& angled_name) {
  out << "# Headers to precompile, chosen by incgraph. Include this after the targets are defined.\n";
  for (const PchGroup& group : groups) {
    const char* language = group.language == "c" ? "C" : "CXX";
    std::string list;
    for (const PchGroup::Header& header : group.headers) {
      const auto name = angled_name(header.file);
      const std::string& path = analysis.graph().path(header.file);
      const std::string item = name ? fmt::format("<{}$<ANGLE-R>", checked(*name))
                                    : (path.starts_with('/') ? "" : "${PROJECT_SOURCE_DIR}/") + checked(path);
      list += fmt::format("\n  \"$<$<COMPILE_LANGUAGE:{}>:{}>\"", language, item);
    }
    std::set<std::string_view> targets = cmake_targets(analysis.graph(), group);
    if (targets.empty()) targets.insert("YOUR_TARGET");
    out << "\n# " << headline(analysis, group) << "\n";
    if (targets.size() > 1) out << "# That assumes that these targets share one, with REUSE_FROM.\n";
    for (const std::string_view target : targets)
      out << fmt::format("target_precompile_headers({} PRIVATE{})\n", target, list);
  }
}

}  // namespace incgraph
