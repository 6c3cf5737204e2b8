// One unit's own files and includes as a small graph, so that the work for a unit depends on its size and
// not on the project's.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph {

// Includes to treat as removed, by id. Empty when there are none.
using Cuts = std::vector<bool>;

struct UnitGraph {
  std::vector<ReadingId> readings;  // By node: breadth first from the start, which is node 0.
  std::vector<IncludeId> includes;  // By arc.
  std::vector<Arc> arcs;

  Digraph digraph() const { return {readings.size(), arcs}; }
};

// Keeps its buffers from one unit to the next. Each thread needs its own.
class UnitWalker {
 public:
  explicit UnitWalker(const Graph& graph) : graph_(graph), marks_(graph.files().size()) {}

  // What the unit's source, or another file of the unit, reaches. Empty if the unit does not open `start`.
  // The result lasts until the next call.
  const UnitGraph& walk(UnitId unit, const Cuts& cuts = {}, std::optional<FileId> start = {});

  // The node of a file in the last walk.
  std::optional<Node> node_of(FileId file) const;

  // Cheaper than a walk, where reading_of is all that is asked.
  void look_at(UnitId unit);

  // How the last unit reads a file, if it opens it.
  std::optional<ReadingId> reading_of(FileId file) const;

 private:
  static constexpr Node kUnreached = ~Node{0};

  struct Mark {
    std::uint32_t walk = 0;
    ReadingId reading{};
    Node node = kUnreached;
  };

  const Graph& graph_;
  std::vector<Mark> marks_;
  std::uint32_t walks_ = 0;
  UnitGraph result_;
};

// Calls `body` for every unit, in parallel and with progress under the name of `task`.
void for_each_unit(const Graph& graph, const char* task,
                   const std::function<void(UnitId, UnitWalker&, std::size_t worker)>& body);

// The includes of one shortest chain from node 0 to `target`.
std::vector<IncludeId> shortest_chain(const UnitGraph& unit, Node target);

// The units that open any of these files.
std::vector<UnitId> units_opening(const Graph& graph, std::span<const FileId> files);

}  // namespace incgraph
