// Solves a site: from its lists and sheets to one set of includes. docs/doxygen.md tells the reasoning.
#pragma once

#include <optional>
#include <vector>

#include "libgraph/doxygen/site/site.hpp"
#include "libgraph/doxygen/solve/edges.hpp"
#include "libgraph/doxygen/solve/matches.hpp"
#include "libgraph/doxygen/solve/walk.hpp"

namespace incgraph::doxygen {

struct SheetState {
  std::optional<Walk> walk;  // For a sheet that is not settled, states no arrows and keeps the rules.
  bool settled = false;      // Every file on it is listed, so it is only a picture.
  bool is_checked = false;   // Against the other sheets.
  bool disagrees = false;    // No one graph gives both it and the other sheets.
  bool is_stranger = false;  // It disagrees or breaks the rules, and no cycle explains that.
  bool may_be_cut = false;
};

struct Solution {
  explicit Solution(const Site& site)
      : edges(site.file_count()),
        matches(site),
        sheets(site.sheets.size()),
        may_be_duplicate(site.file_count()) {}

  Edges edges;
  Matches matches;
  std::vector<SheetState> sheets;
  std::vector<bool> may_be_duplicate;  // By file.
  bool unlinked_have_arrows = false;
  bool is_cut_by_depth = false;
  bool is_whole = false;        // Every file that could have a sheet has one, or nearly.
  bool has_all_sheets = false;  // None is missing, in either direction.
};

// Afterwards, boxes that are one file have one index in the sheets.
Solution solve(Site& site);

}  // namespace incgraph::doxygen
