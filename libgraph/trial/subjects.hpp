// What has to be compiled to judge a change, in the order that finds a failure soonest.
#pragma once

#include <vector>

#include "libgraph/trial/bench.hpp"

namespace incgraph::trial {

struct Subjects {
  // The edited headers, then those above them that lose a file, each alone and once for each database.
  std::vector<Subject> headers;
  std::vector<Subject> losers;  // Units that lose a file.
  std::vector<Subject> others;  // Units that still get every file, though perhaps in another order.
};

Subjects subjects_of(const Graph& graph, const IncludeChange& change, Bench& bench);

}  // namespace incgraph::trial
