// What the two renderers for people share: which columns to show, and the lines below the tables.
#pragma once

#include <string>
#include <vector>

#include "analyzer/result/table.hpp"

namespace incgraph {

std::vector<std::size_t> columns_for_people(const Table& table);

// "... and 12 more rows", or nothing.
std::string remainder_of(const Table& table);

// The notes, and a legend for the marks that the result shows.
std::vector<std::string> closing_lines(const Result& result);

}  // namespace incgraph
