// Doxygen's XML output (GENERATE_XML=YES), which has a document for each input file, documented or not.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "libgraph/doxygen/format/record.hpp"

namespace incgraph::doxygen {

// None for a document about something else, such as a class. Throws Error when it is damaged.
std::optional<Record> read_xml(std::string_view text, const std::string& file);

}  // namespace incgraph::doxygen
