// Graphs for tests: written out in a few lines, or drawn from a seed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph::test {

// One line for each includer: "app.cpp -> ui.h net.h", or "~>" for guessed includes. A name that ends in .cpp
// is a source and a unit, one that starts with a slash is external, and an include's line is its place in the
// list. "big.h = 1000" gives a size in bytes; once any file has one, the others have 1.
Graph graph_from(std::string_view text);

// A few units over shared headers, each taking its own subset of the includes. Odd seeds have cycles.
Graph random_graph(unsigned seed);

// "a.h -> b.h" for each include.
std::vector<std::string> edges_of(const Graph& graph);

}  // namespace incgraph::test
