// A file's HTML page: its path in the title, its list of #include lines, and its graphs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "libgraph/doxygen/format/record.hpp"

namespace incgraph::doxygen {

// None for a page about something else, such as a class. Throws Error when it is damaged.
std::optional<Record> read_page(std::string_view text, const std::string& file);

// For the source listing of an undocumented file, which gives its path. Its #include lines do not count,
// since it also shows those that conditions rule out.
Record read_listing(std::string_view start, const std::string& file);

}  // namespace incgraph::doxygen
