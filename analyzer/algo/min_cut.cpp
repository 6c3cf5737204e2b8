#include "analyzer/algo/min_cut.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boykov_kolmogorov_max_flow.hpp>

namespace incgraph {
namespace {

using Traits = boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>;

struct Pipe {
  std::int64_t capacity = 0;
  std::int64_t residue = 0;
  Traits::edge_descriptor reverse;
};

using Network = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Pipe>;

void connect(Network& network, std::size_t from, std::size_t to, std::int64_t capacity) {
  const auto forth = add_edge(from, to, {.capacity = capacity}, network).first;
  network[forth].reverse = add_edge(to, from, {.reverse = forth}, network).first;
}

}  // namespace

// The flow runs backwards, so that the side which Boost colours black is the smallest one around the target.
std::optional<std::vector<std::size_t>> min_cut(std::size_t nodes, std::span<const Arc> arcs,
                                                const std::vector<bool>& may_cut,
                                                std::span<const Node> sources, Node target) {
  const std::int64_t uncuttable = std::ssize(arcs) + 1;
  const std::size_t sink = nodes;
  Network network(nodes + 1);
  for (std::size_t i = 0; i < arcs.size(); ++i) {
    connect(network, arcs[i].second, arcs[i].first, may_cut[i] ? 1 : uncuttable);
  }
  for (const Node source : sources) connect(network, source, sink, uncuttable);
  std::vector<boost::default_color_type> colors(nodes + 1);
  const auto index = get(boost::vertex_index, network);
  const std::int64_t flow = boost::boykov_kolmogorov_max_flow(
      network, get(&Pipe::capacity, network), get(&Pipe::residue, network), get(&Pipe::reverse, network),
      boost::make_iterator_property_map(colors.begin(), index), index, target, sink);
  if (flow >= uncuttable) return std::nullopt;
  std::vector<std::size_t> cut;
  for (std::size_t i = 0; i < arcs.size(); ++i) {
    const auto [from, to] = arcs[i];
    if (colors[to] == boost::black_color && colors[from] != boost::black_color) cut.push_back(i);
  }
  return cut;
}

}  // namespace incgraph
