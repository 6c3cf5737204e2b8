// Splits the change in a build's cost among its causes, so that the parts add up to the whole.
#pragma once

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/counterparts.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

struct Comparison {
  Comparison(const Analysis& old_analysis, const Analysis& new_analysis)
      : before(old_analysis),
        after(new_analysis),
        in_after(before.graph(), after.graph()),
        in_before(after.graph(), before.graph()) {}

  // Of a difference between the two. Two bounds make no bound.
  Certainty certainty() const;

  // Whether both inputs have the measure.
  bool has_bytes() const { return before.costs().has_bytes() && after.costs().has_bytes(); }
  bool has_tokens() const { return before.costs().has_tokens() && after.costs().has_tokens(); }

  const Analysis& before;
  const Analysis& after;
  Counterparts in_after;
  Counterparts in_before;
};

// bytes_change, tokens_change and files_change.
std::vector<Column> change_columns();
Row change_cells(const Comparison& comparison, const Cost& change, Certainty certainty);

// A row for each cause, from the largest growth to the largest saving. A file that a unit newly opens is
// charged to the added includes that lead to it, in equal parts when there are several.
Table causes_table(const Comparison& comparison, const Selection& selection);

}  // namespace incgraph
