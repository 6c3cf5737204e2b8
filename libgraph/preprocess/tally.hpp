// Sums up a unit's openings to one visit for each file. It keeps scratch space, so each thread has one.
#pragma once

#include <span>
#include <vector>

#include "libgraph/preprocess/visit.hpp"

namespace incgraph::preprocess {

class Tally {
 public:
  std::vector<VisitId> visits_of(std::span<const Opening> openings, Visits& visits);

 private:
  struct Count {
    NodeId file;
    Repeated first;
  };

  std::vector<std::uint32_t> positions_;  // In `counts_`, by file. Stale ones name another file.
  std::vector<Count> counts_;
  std::vector<std::pair<std::uint32_t, VisitId>> others_;  // Visits that differ from their file's first.
  std::vector<Repeated> parts_;
};

}  // namespace incgraph::preprocess
