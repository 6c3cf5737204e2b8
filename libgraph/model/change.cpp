#include "libgraph/model/change.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

namespace incgraph {

IncludeChange& IncludeChange::operator+=(const IncludeChange& other) {
  cuts.append_range(other.cuts);
  additions.append_range(other.additions);
  return *this;
}

Loss loss_of(const Graph& graph, UnitId unit, const IncludeChange& change, std::optional<FileId> start) {
  struct Mark {
    ReadingId reading;
    int last_walk = 0;
  };
  boost::unordered_flat_map<FileId, Mark> marks;
  marks.reserve(graph[unit].readings.size());
  for (const ReadingId reading : graph[unit].readings) marks[graph[reading].file] = {reading};

  Loss loss;
  const auto walk = [&](int number, const IncludeChange& made) {
    std::vector<ReadingId> reached;
    const auto reach = [&](FileId file) {
      const auto mark = marks.find(file);
      if (mark != marks.end() && std::exchange(mark->second.last_walk, number) != number)
        reached.push_back(mark->second.reading);
    };
    reach(start.value_or(graph[unit].source));
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const IncludeId include : graph[reached[next]].includes) {
        const bool is_cut = std::ranges::contains(made.cuts, include);
        loss.is_touched |= is_cut;
        if (!is_cut) reach(graph[include].to);
        for (const auto [after, moved] : made.additions) {
          loss.is_touched |= after == include;
          if (after == include) reach(graph[moved].to);
        }
      }
    }
    return reached;
  };
  loss.readings = walk(1, {});
  walk(2, change);
  std::erase_if(loss.readings, [&](ReadingId reading) { return marks[graph[reading].file].last_walk == 2; });
  return loss;
}

std::vector<IncludeId> includes_on_line_of(const Graph& graph, IncludeId include) {
  std::vector<IncludeId> includes;
  for (const IncludeId other : graph.includes_of(graph[include].from)) {
    if (graph[other].line == graph[include].line) includes.push_back(other);
  }
  return includes;
}

}  // namespace incgraph
