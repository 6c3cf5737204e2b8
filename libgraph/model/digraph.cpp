#include "libgraph/model/digraph.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace incgraph {

using Rows = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                boost::no_property, Node, std::uint32_t>;

struct Digraph::Storage : Rows {
  using Rows::Rows;
  const Rows& rows() const { return *this; }

  template <class Value>
  auto map_of(std::vector<Value>& values) const {
    return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, rows()));
  }
};

Digraph::Digraph(std::size_t nodes, std::span<const Arc> arcs)
    : storage_(std::make_shared<Storage>(boost::edges_are_sorted, arcs.begin(), arcs.end(),
                                         static_cast<Node>(nodes), static_cast<std::uint32_t>(arcs.size()))) {
}

std::size_t Digraph::node_count() const { return num_vertices(storage_->rows()); }

std::size_t Digraph::arc_count() const { return num_edges(storage_->rows()); }

std::span<const Node> Digraph::successors(Node node) const {
  const auto [first, last] = adjacent_vertices(node, storage_->rows());
  return {first, last};
}

IdRange<std::uint32_t> Digraph::arcs_from(Node node) const {
  const Rows& rows = storage_->rows();
  const auto [first, last] = out_edges(node, rows);
  return {get(boost::edge_index, rows, *first), get(boost::edge_index, rows, *last)};
}

Digraph Digraph::reversed() const {
  std::vector<Arc> arcs;
  arcs.reserve(arc_count());
  for (const Node from : ids_below<Node>(node_count())) {
    for (const Node to : successors(from)) arcs.emplace_back(to, from);
  }
  return Digraph(std::make_shared<Storage>(boost::edges_are_unsorted_multi_pass, arcs.begin(), arcs.end(),
                                           static_cast<Node>(node_count())));
}

StrongComponents Digraph::strong_components() const {
  StrongComponents components{.of_node = std::vector<std::uint32_t>(node_count())};
  if (node_count() > 0)
    components.count = boost::strong_components(storage_->rows(), storage_->map_of(components.of_node));
  return components;
}

std::vector<bool> Digraph::reached_from(std::span<const Node> starts) const {
  std::vector<boost::default_color_type> colors(node_count(), boost::white_color);
  boost::queue<Node> queue;
  boost::breadth_first_visit(storage_->rows(), starts.begin(), starts.end(), queue,
                             boost::default_bfs_visitor(), storage_->map_of(colors));
  std::vector<bool> reached(colors.size());
  for (std::size_t node = 0; node < colors.size(); ++node) reached[node] = colors[node] != boost::white_color;
  return reached;
}

}  // namespace incgraph
