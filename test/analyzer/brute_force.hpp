// The definitions of docs/metrics.md, written as plainly as possible and sharing no code with the passes.
#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "analyzer/pass/costs.hpp"

namespace incgraph::test {

inline constexpr unsigned kSeeds = 300;

using Includes = std::set<IncludeId>;
using Files = std::set<FileId>;

inline Includes all_includes(const Graph& graph) {
  Includes includes;
  for (const IncludeId id : graph.includes()) includes.insert(id);
  return includes;
}

inline Includes includes_of(const Graph& graph, UnitId unit, const Includes& without = {}) {
  Includes includes;
  for (const ReadingId reading : graph[unit].readings) {
    for (const IncludeId id : graph[reading].includes) {
      if (!without.contains(id)) includes.insert(id);
    }
  }
  return includes;
}

// The start is among them.
inline Files reach(const Graph& graph, const Includes& includes, FileId start) {
  Files reached{start};
  for (std::size_t before = 0; before != reached.size();) {
    before = reached.size();
    for (const IncludeId id : includes) {
      if (reached.contains(graph[id].from)) reached.insert(graph[id].to);
    }
  }
  return reached;
}

inline Files opened(const Graph& graph, UnitId unit, const Includes& without = {}) {
  return reach(graph, includes_of(graph, unit, without), graph[unit].source);
}

inline Cost saved_by(const Graph& graph, const Includes& cuts) {
  Cost saved;
  for (const UnitId unit : graph.units()) {
    const Files left = opened(graph, unit, cuts);
    for (const ReadingId id : graph[unit].readings) {
      const Reading& reading = graph[id];
      if (left.contains(reading.file)) continue;
      saved += {1, static_cast<std::int64_t>(*graph[reading.file].bytes),
                static_cast<std::int64_t>(*reading.tokens)};
    }
  }
  return saved;
}

}  // namespace incgraph::test
