// A table as RFC 4180 CSV. The unknown is an empty field, a list is one field with an item on each line, and
// the last column names the figures that are not exact.
#pragma once

#include "analyzer/result/table.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

void write_csv(Sink& out, const Table& table);

// A field before it is quoted, and the last field of a row: "depth:estimate headers:lower_bound".
std::string plain_text(const Cell& cell);
std::string inexact_keys(const std::vector<Column>& columns, const Row& row);

}  // namespace incgraph
