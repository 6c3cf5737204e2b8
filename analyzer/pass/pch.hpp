// Which stable headers to precompile, for each group of units whose flags let them share one.
#pragma once

#include <string>
#include <vector>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

struct PchGroup {
  struct Header {
    FileId file;
    std::uint32_t units;  // Of the group, that open it now.
    Saving saving;        // Beyond the headers before it, and after compiling it once.
  };

  std::string language;
  std::vector<UnitId> units;
  std::vector<Header> headers;
  Saving saving;
};

// Best first. Files that the user cannot edit count as stable, and so do those that match `stable`.
std::vector<PchGroup> choose_precompiled(const Analysis& analysis, const Selection& selection,
                                         const std::vector<std::string>& stable);

Result pch_result(const Analysis& analysis, const std::vector<PchGroup>& groups);

}  // namespace incgraph
