// The tables of units and of headers, and the project's totals.
#pragma once

#include <map>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

std::vector<Column> unit_columns();
Row unit_row(const Analysis& analysis, UnitId unit);

// Costliest first.
Table units_table(const Analysis& analysis, const Selection& selection);

std::vector<Column> header_columns();
Row header_row(const Analysis& analysis, FileId file);

// Hubs first.
Table headers_table(const Analysis& analysis, const Selection& selection);

// Headers by the commits that changed them times the share of the build that each change redoes.
Table churn_table(const Analysis& analysis, const Selection& selection,
                  const std::map<FileId, std::size_t>& changes);

// Headers that units read again for lack of a guard, most often first.
Table unguarded_table(const Analysis& analysis, const Selection& selection);

Record totals(const Analysis& analysis);

}  // namespace incgraph
