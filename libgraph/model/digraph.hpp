// A directed graph on numbered nodes: a Boost.Graph compressed sparse row graph, behind a pointer so that
// Boost's headers stay out of ours. The whole project, each unit and the folders are all held in one.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "libgraph/base/ids.hpp"

namespace incgraph {

using Node = std::uint32_t;
using Arc = std::pair<Node, Node>;

// Sets of nodes that all reach each other, numbered so that no arc leads to a higher number.
struct StrongComponents {
  std::vector<std::uint32_t> of_node;
  std::uint32_t count = 0;
};

class Digraph {
 public:
  Digraph() : Digraph(0, {}) {}
  // The arcs are sorted by their first node, and keep their positions as their numbers.
  Digraph(std::size_t nodes, std::span<const Arc> arcs);

  std::size_t node_count() const;
  std::size_t arc_count() const;
  std::span<const Node> successors(Node node) const;
  IdRange<std::uint32_t> arcs_from(Node node) const;

  Digraph reversed() const;
  StrongComponents strong_components() const;

  // Whether each node is one of `starts` or is reached from one.
  std::vector<bool> reached_from(std::span<const Node> starts) const;

 private:
  struct Storage;
  explicit Digraph(std::shared_ptr<const Storage> storage) : storage_(std::move(storage)) {}

  std::shared_ptr<const Storage> storage_;
};

}  // namespace incgraph
