// Which lines to show for a figure that is over its budget. What is new since the baseline comes first.
#pragma once

#include <span>

#include "analyzer/check/finding.hpp"

namespace incgraph {

// The first of these that the baseline lacks.
std::optional<IncludeId> newest_of(const CheckContext& context, std::span<const IncludeId> includes);

class Blame {
 public:
  explicit Blame(const CheckContext& context) : context_(context), walker_(context.analysis.graph()) {}

  std::vector<IncludeId> deepest_chain(UnitId unit);

  // To the editable include that alone brings the most into the unit.
  std::vector<IncludeId> heaviest_chain(UnitId unit);

  std::vector<IncludeId> includer_of(FileId file) const;

 private:
  const CheckContext& context_;
  UnitWalker walker_;
};

}  // namespace incgraph
