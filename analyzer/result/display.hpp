// How a cell reads to a person. Sentences in results and the renderers for people share it.
#pragma once

#include <string>
#include <string_view>

#include "analyzer/result/table.hpp"

namespace incgraph {

// "~1.2 MB", ">=40", "-" for the unknown. A long list is cut short.
std::string display(const Cell& cell, Style style = Style::Count);
std::string display(const Cell& cell, const Column& column);

// "~40 files".
std::string display_count(const Cell& cell, std::string_view noun);

}  // namespace incgraph
